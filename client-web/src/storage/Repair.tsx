import { routeOf } from "@/lobby/seating";
import { http } from "@/net/http";
import type { NamedCampaign, Recovery, RepairOptions, RepairRequest } from "@/protocol";
import { Button } from "@/ui/Button";
import { confirm } from "@/ui/confirm";
import { Loaded } from "@/ui/Loaded";
import { toastError } from "@/ui/notices";
import { useLoad } from "@/ui/useLoad";
import { counted, listed } from "@/ui/words";
import "./storage.dm.css";

const timeOf = (at: number) => new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

/** What a repair would cost, in words; null if nothing. */
function lossOf({ entries, until, images_lost }: Recovery, all: number): string | null {
  const lost = [
    entries < all && `${counted(all - entries, "step")} of play after ${timeOf(until)}`,
    images_lost > 0 && counted(images_lost, "card picture"),
  ].filter((part) => part !== false);
  return lost.length > 0 ? listed(lost) : null;
}

/** The host's ways to save one damaged campaign. */
export function Repair({ campaign, name }: NamedCampaign) {
  const options = useLoad(() => http<RepairOptions>("GET", routeOf(campaign, "repair")), [campaign]);

  async function repair(from: RepairRequest["from"], loss: string | null) {
    const body = `This takes back ${loss}. No other campaign changes, and a copy of everything as it is now goes to the backups folder.`;
    if (loss && !(await confirm({ title: "Go back?", body, action: "Go back", danger: true }))) return;
    await http("POST", routeOf(campaign, "repair"), { from });
    location.reload();
  }

  function way(from: RepairRequest["from"], label: string, { entries, ...ways }: RepairOptions) {
    const recovery = ways[from];
    if (!recovery || recovery.entries === 0) return null;
    const loss = lossOf(recovery, entries);
    return (
      <Button
        wide
        kind={from === "backup" || !ways.backup ? "gold" : "plain"}
        detail={loss ? `Loses ${loss}` : "Nothing is lost"}
        onClick={() => repair(from, loss).catch(toastError)}
      >
        {loss || from === "backup" ? label : "Repair it"}
      </Button>
    );
  }

  return (
    <section class="panel stack storage-trouble" aria-label={`${name} is damaged`}>
      <h2>
        <bdi>{name}</bdi> is damaged
      </h2>
      <p class="muted">
        Part of it cannot be read as it was saved. Your good backups are kept until it is repaired, and
        everyone keeps their link.
      </p>
      <Loaded from={options}>
        {(found) =>
          (found.backup ?? found.last_good_entry).entries === 0 ? (
            <p>
              Its very beginning is damaged, and no backup has it. Put an older backup in the backups folder.
            </p>
          ) : (
            <>
              {way("backup", "Bring it back from a backup", found)}
              {way("last_good_entry", "Go back to its last good step", found)}
              <a class="button button-quiet" href={routeOf(campaign, "repair/export").href} download>
                Export what can be saved
              </a>
            </>
          )
        }
      </Loaded>
    </section>
  );
}
