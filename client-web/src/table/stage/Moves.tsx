import { ListOfMoves } from "@/shell/Move";
import { features, isInPlay } from "@/shell/registry";
import { Slot } from "@/shell/Slot";
import { Button } from "@/ui/Button";
import { Dialog, openDialog } from "@/ui/Dialog";
import { showsInvite } from "./gathering";
import { Undo } from "./Undo";
import "./moves.dm.css";

/** With "Undo" and "All moves", five controls. */
const AT_HAND = 3;

function AllMoves({ close }: { close: () => void }) {
  return (
    <Dialog title="All moves" onClose={close}>
      <ListOfMoves.Provider value={close}>
        <Slot of="table.moves" />
      </ListOfMoves.Provider>
    </Dialog>
  );
}

/** What is being played has controls of its own on the stage, so the usual moves then give way. */
export function Moves() {
  const quiet = !showsInvite() && !isInPlay();
  const kept = features.reduce((sum, feature) => sum + (feature.controlsKept?.() ?? 0), 0);
  return (
    <fieldset class="table-moves" aria-label="The DM's moves">
      {quiet && (
        <div>
          <Slot of="table.moves" most={AT_HAND - kept} />
        </div>
      )}
      <div>
        <Undo />
        <Button onClick={() => openDialog((close) => <AllMoves close={close} />)}>All moves</Button>
      </div>
    </fieldset>
  );
}
