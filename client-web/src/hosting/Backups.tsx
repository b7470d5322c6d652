import { useState } from "preact/hooks";
import { FileButton } from "@/files/DropZone";
import { Progress, type Step, sending } from "@/files/Progress";
import { upload } from "@/files/upload";
import type { HostStatus } from "@/protocol";
import { Button } from "@/ui/Button";
import { confirm } from "@/ui/confirm";
import { messageOf } from "@/ui/notices";
import { hostUrl } from "./host";
import "./hosting.dm.css";

interface Props {
  status: HostStatus;
  backups: string[];
  /** Hears which run of the server is ending, to restore. */
  onRestoring: (run: string) => void;
}

export function Backups({ status, backups, onRestoring }: Props) {
  const [step, setStep] = useState<Step>();
  const [error, setError] = useState<string>();

  /** Without a file, it is the kept backup of that name. */
  async function restore(name: string, file?: File) {
    const body = `Every campaign goes back to how it was in that backup. What is here now is kept among the backups.${status.tunnel ? " Sharing starts again, perhaps at a new address." : ""}`;
    if (!(await confirm({ title: `Restore ${name}?`, body, action: "Restore it", danger: true }))) return;
    const url = hostUrl("/restore");
    if (!file) url.searchParams.set("backup", name);
    const onProgress = (share: number) => setStep(sending(share, "Checking the backup…"));
    setError(undefined);
    onProgress(0);
    try {
      onRestoring((await upload<HostStatus>("POST", url, file ?? new Blob(["{}"]), { onProgress })).run);
    } catch (problem) {
      setError(messageOf(problem));
    }
    setStep(undefined);
  }

  return (
    <section class="panel stack">
      <h2>Backups</h2>
      <p class="muted">
        The server keeps its own, on this computer’s disk. Now and then, put one somewhere else. It holds
        every campaign’s secrets.
      </p>
      {step ? (
        <Progress {...step} />
      ) : (
        <div class="columns">
          <a class="button button-plain" href={hostUrl("/backup").href} download>
            Download a backup
          </a>
          <FileButton onFiles={([file]) => file && restore(file.name, file)}>Restore from a file</FileButton>
        </div>
      )}
      {error && (
        <p class="bad hosting-words" role="alert">
          {error}
        </p>
      )}
      {backups.length > 0 && (
        <details>
          <summary>Those on this computer</summary>
          <ul class="stack tight plain-list">
            {backups.map((name) => (
              <li key={name} class="row spread">
                <code class="grow hosting-words">{name}</code>
                <Button kind="quiet" label={`Restore ${name}`} onClick={() => restore(name)}>
                  Restore
                </Button>
              </li>
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}
