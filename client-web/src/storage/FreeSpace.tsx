import { useState } from "preact/hooks";
import { Checkbox } from "@/forms/fields";
import { campaignUrl } from "@/net/address";
import { http } from "@/net/http";
import type { CampaignSpace, SpaceRequest } from "@/protocol";
import { view } from "@/store/view";
import { Button } from "@/ui/Button";
import { confirm } from "@/ui/confirm";
import { Dialog } from "@/ui/Dialog";
import { Loaded } from "@/ui/Loaded";
import { toast, toastError } from "@/ui/notices";
import { useLoad } from "@/ui/useLoad";
import { listed } from "@/ui/words";

const MIB = 2 ** 20;

const sizeOf = (bytes: number): string =>
  bytes < MIB ? `${Math.ceil(bytes / 1024)} KiB` : `${Number((bytes / MIB).toFixed(1))} MiB`;

function Choices({
  space: { used, most, replaced, written },
  close,
}: {
  space: CampaignSpace;
  close: () => void;
}) {
  const [erase, setErase] = useState<SpaceRequest["erase"]>([]);
  const chosen = written.filter(({ seat }) => erase.includes(seat));
  const freed = chosen.reduce((sum, { bytes }) => sum + bytes, replaced);

  async function free() {
    const body = `All the chat, dice rolls and journal notes of ${listed(chosen.map(({ name }) => name))} are erased, for everyone. Undo does not bring them back.`;
    if (
      chosen.length > 0 &&
      !(await confirm({ title: "Erase their words?", body, action: "Erase", danger: true }))
    )
      return;
    await http("POST", campaignUrl("api/space"), { erase });
    toast(`Freed ${sizeOf(freed)}.`);
    close();
  }

  return (
    <>
      <p>
        This campaign holds {sizeOf(used)} of {sizeOf(most)}.{" "}
        {replaced > 0 && `Old versions of notes and pages take ${sizeOf(replaced)}, and will go.`}
      </p>
      {written.length > 0 && (
        <fieldset class="stack">
          <legend>Erase the chat, dice rolls and journal notes of</legend>
          {written.map(({ seat, name, bytes }) => (
            <Checkbox
              key={seat}
              label={view.seats.some(({ id }) => id === seat) ? name : `${name} (removed)`}
              hint={sizeOf(bytes)}
              value={erase.includes(seat)}
              onChange={(on) => setErase(on ? [...erase, seat] : erase.filter((other) => other !== seat))}
            />
          ))}
        </fieldset>
      )}
      <p class="muted small">
        Cards, characters and discoveries stay. The table pauses for a moment. To keep a copy of everything,{" "}
        <a href={campaignUrl("api/export")} download>
          export the campaign
        </a>{" "}
        first.
      </p>
      <Button
        wide
        kind={chosen.length > 0 ? "danger" : "gold"}
        off={freed === 0 && "There is nothing to free yet."}
        onClick={() => free().catch(toastError)}
      >
        {freed === 0 ? "Free space" : `Free ${sizeOf(freed)}`}
      </Button>
    </>
  );
}

/** What takes up the campaign's room, and the DM's way to get some back. */
export function FreeSpace({ close }: { close: () => void }) {
  const space = useLoad(() => http<CampaignSpace>("GET", campaignUrl("api/space")));
  return (
    <Dialog title="Free space" onClose={close}>
      <Loaded from={space}>{(found) => <Choices space={found} close={close} />}</Loaded>
    </Dialog>
  );
}
