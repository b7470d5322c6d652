import { theCard } from "@/cards/deck";
import type { EntryDetails } from "@/protocol";
import { listed } from "@/ui/words";
import { BAR_PHRASES } from "./limiting";
import "./entry.dm.css";

/** What the list says of an asterism besides its spell. */
export function EntryRemarks({ entry }: { entry: EntryDetails }) {
  const { asterism, bar, exempt, taught, inverted, note } = entry;
  return (
    <>
      {bar && (
        <p class="muted">
          The list says <bdi>{entry.listed}</bdi>, which {BAR_PHRASES[bar]}.
          {exempt && " You let this entry cast it."}
        </p>
      )}
      {taught && <p class="muted">It casts this spell so that what your players know stays true.</p>}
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
