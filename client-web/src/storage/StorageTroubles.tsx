import { siteRoot } from "@/net/address";
import { http } from "@/net/http";
import type { StorageStatus } from "@/protocol";
import { Button } from "@/ui/Button";
import { toast, toastError } from "@/ui/notices";
import { useWatched } from "@/ui/useWatched";
import { capitalised } from "@/ui/words";
import { Repair } from "./Repair";
import "./storage.dm.css";

/** What only the host can put right. It shows nothing while all is well, or to anyone else. */
export function StorageTroubles() {
  const { data, reload } = useWatched<StorageStatus>(new URL("api/storage", siteRoot));
  if (!data) return null;

  async function backUp() {
    const { backup_failure } = await http<StorageStatus>("POST", new URL("api/storage/backup", siteRoot), {});
    toast(backup_failure ? "The backup failed again." : "Backed up.", backup_failure ? "bad" : "plain");
    reload();
  }

  return (
    <>
      {data.cannot_save && (
        <section class="panel stack storage-trouble">
          <h2>Play is paused</h2>
          <p>{data.cannot_save}</p>
        </section>
      )}
      {data.damaged.map((damaged) => (
        <Repair key={damaged.campaign} {...damaged} />
      ))}
      {data.backup_failure && (
        <section class="panel stack storage-trouble">
          <h2>The last backup failed</h2>
          <p>{capitalised(data.backup_failure)}.</p>
          <div class="row spread">
            <p class="muted small grow">
              {data.newest_backup ? `The newest backup is ${data.newest_backup}.` : "There is no backup yet."}
            </p>
            <Button onClick={() => backUp().catch(toastError)}>Back up now</Button>
          </div>
        </section>
      )}
    </>
  );
}
