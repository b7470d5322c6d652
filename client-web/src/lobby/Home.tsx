import { useState } from "preact/hooks";
import { Form, TextField } from "@/forms/fields";
import { linkSecret, siteRoot } from "@/net/address";
import { http } from "@/net/http";
import type { ServerInfo } from "@/protocol";
import { Slot } from "@/shell/Slot";
import { SplashPage } from "@/shell/SplashPage";
import { Button } from "@/ui/Button";
import { Loaded } from "@/ui/Loaded";
import { toastError } from "@/ui/notices";
import { useLoad } from "@/ui/useLoad";
import { NewCampaign } from "./NewCampaign";
import { SeatLinks } from "./SeatLinks";
import { sessionIn } from "./seating";

const logInAsHost = (key: string) => http("POST", new URL("api/login", siteRoot), { key }).catch(toastError);

async function loadServer(): Promise<ServerInfo> {
  const key = linkSecret("host");
  if (key) {
    await logInAsHost(key);
    history.replaceState(null, "", siteRoot);
  }
  return http("GET", new URL("api/server", siteRoot));
}

export function Home() {
  const server = useLoad(loadServer);
  return (
    <SplashPage
      title="Asterism"
      text="A table for role-playing with tarot cards. Lay three, and see what they do."
    >
      <Loaded from={server}>
        {({ campaigns, may_create }) => (
          <>
            {may_create && <Slot of="lobby.head" />}
            {campaigns.length > 0 && (
              <ul class="stack plain-list" aria-label="Your campaigns">
                {campaigns.map((campaign) => (
                  <KnownCampaign key={campaign} campaign={campaign} />
                ))}
              </ul>
            )}
            {may_create ? <NewCampaign /> : <NotTheHost onKey={server.reload} />}
            {may_create && <Slot of="lobby" />}
          </>
        )}
      </Loaded>
    </SplashPage>
  );
}

function KnownCampaign({ campaign }: { campaign: string }) {
  const session = useLoad(() => sessionIn(campaign));
  if (session.data === null) return null;
  return (
    <li class="panel row spread">
      <Loaded from={session}>
        {(found) =>
          found && (
            <>
              <h2 class="grow">{found.name}</h2>
              <SeatLinks campaign={campaign} session={found} />
            </>
          )
        }
      </Loaded>
    </li>
  );
}

function NotTheHost({ onKey }: { onKey: () => void }) {
  const [key, setKey] = useState("");
  // People paste the whole link as often as the key.
  const submit = () => logInAsHost(key.trim().replace(/^.*#host=/, "")).then(onKey);
  return (
    <section class="panel stack">
      <h2>Joining a game?</h2>
      <p>Open the invite that your DM sent you. All you need is a name.</p>
      <p class="muted">
        Is this your server? Open the link that it printed when it started, after “Asterism is ready”. It ends
        in <code>#host=…</code>, and lets you start a campaign.
      </p>
      <details>
        <summary>I host this server and want to paste that link</summary>
        <Form onSubmit={submit}>
          <TextField
            label="Host link"
            hint="Its key is also in the file host-key, in the server’s data folder."
            value={key}
            onChange={setKey}
            required
          />
          <Button submit>Unlock</Button>
        </Form>
      </details>
    </section>
  );
}
