import { useState } from "preact/hooks";
import { http } from "@/net/http";
import type { HostedData } from "@/protocol";
import { Slot } from "@/shell/Slot";
import { SplashPage } from "@/shell/SplashPage";
import { Button } from "@/ui/Button";
import { confirm } from "@/ui/confirm";
import { Loaded } from "@/ui/Loaded";
import { toastError } from "@/ui/notices";
import { useLoad } from "@/ui/useLoad";
import { Backups } from "./Backups";
import { Campaigns } from "./Campaigns";
import { hostUrl, loadServer, useHostStatus } from "./host";
import { Sharing } from "./Sharing";
import { UnlockForm } from "./UnlockForm";
import "./hosting.dm.css";

/** This server: all that its host would otherwise need a shell for. */
export function ServerPage() {
  const server = useLoad(loadServer);
  const [stopped, setStopped] = useState(false);
  if (stopped)
    return (
      <SplashPage
        title="The server has stopped"
        text="Everything is saved. Start Asterism again to play on."
      />
    );
  return (
    <SplashPage title="This server" text="Only its host sees this page." homeLink>
      <Loaded from={server}>
        {({ is_host }) =>
          is_host ? (
            <Controls onStopped={() => setStopped(true)} />
          ) : (
            <section class="panel stack">
              <p>Open the link that the server printed when it started, or paste it here.</p>
              <UnlockForm onKey={server.reload} />
            </section>
          )
        }
      </Loaded>
    </SplashPage>
  );
}

function Controls({ onStopped }: { onStopped: () => void }) {
  const host = useHostStatus();
  const run = host.data?.run;
  const data = useLoad(run ? () => http<HostedData>("GET", hostUrl("/data")) : null, [run]);
  const [restoring, setRestoring] = useState<string>();

  async function stop() {
    const body =
      "Everything is saved. Nobody can play until you start Asterism again, on the computer that it runs on.";
    if (!(await confirm({ title: "Stop the server?", body, action: "Stop it", danger: true }))) return;
    await http("POST", hostUrl("/stop")).then(onStopped, toastError);
  }

  if (restoring && restoring === run) {
    return (
      <p class="centred" role="status">
        Restoring…
      </p>
    );
  }
  return (
    <Loaded from={host}>
      {(status) => (
        <>
          {status.restored && (
            <p class={`panel hosting-words ${status.restored.done ? "good" : "bad"}`} role="status">
              {status.restored.message}
            </p>
          )}
          <Slot of="lobby.head" />
          <Sharing status={status} reload={host.reload} />
          <Loaded from={data}>
            {({ campaigns, backups }) => (
              <>
                <Campaigns campaigns={campaigns} />
                <Backups status={status} backups={backups} onRestoring={setRestoring} />
              </>
            )}
          </Loaded>
          <section class="panel stack">
            <h2>Asterism {status.version}</h2>
            <p class="muted">
              Its data is in <code class="hosting-words">{status.data_folder}</code>
            </p>
            <div class="row end">
              <Button kind="danger" onClick={stop}>
                Stop the server
              </Button>
            </div>
          </section>
        </>
      )}
    </Loaded>
  );
}
