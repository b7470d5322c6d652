import { loadServer, serverPage } from "@/hosting/host";
import { UnlockForm } from "@/hosting/UnlockForm";
import { Slot } from "@/shell/Slot";
import { SplashPage } from "@/shell/SplashPage";
import { Loaded } from "@/ui/Loaded";
import { useLoad } from "@/ui/useLoad";
import { NewCampaign } from "./NewCampaign";
import { SeatLinks } from "./SeatLinks";
import { sessionIn } from "./seating";

export function Home() {
  const server = useLoad(loadServer);
  return (
    <SplashPage
      title="Asterism"
      text="A table for role-playing with tarot cards. Lay three, and see what they do."
    >
      <Loaded from={server}>
        {({ campaigns, may_create, is_host }) => (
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
            {is_host && (
              <section class="panel row spread">
                <p class="muted grow">Let friends in, keep backups, or stop.</p>
                <a class="button button-plain" href={serverPage.href}>
                  This server
                </a>
              </section>
            )}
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
        <UnlockForm onKey={onKey} />
      </details>
    </section>
  );
}
