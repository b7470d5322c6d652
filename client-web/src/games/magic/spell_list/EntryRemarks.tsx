import { theCard } from "@/cards/deck";
import type { EntryDetails } from "@/protocol";
import { listed } from "@/ui/words";
import "./entry.css";

/** What the list says of an asterism besides its spell. */
export function EntryRemarks({ entry }: { entry: EntryDetails }) {
  const { asterism, capped, inverted, note } = entry;
  return (
    <>
      {capped && (
        <p class="muted">
          Without your level cap it would be <bdi>{entry.listed}</bdi>.
        </p>
      )}
      {inverted.length > 0 && (
        <p class="muted">
          Upside down as it burns: {listed(inverted.map((corner) => theCard(asterism[corner])))}.
        </p>
      )}
      {note && (
        <p class="entry-note" dir="auto">
          {note}
        </p>
      )}
    </>
  );
}
