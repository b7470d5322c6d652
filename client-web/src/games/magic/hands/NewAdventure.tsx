import type { OldHands } from "@/protocol";
import { Move } from "@/shell/Move";
import { send } from "@/store/commands";
import { playsRealCards } from "@/store/game";
import { Button } from "@/ui/Button";
import { Dialog, openDialog } from "@/ui/Dialog";

function AdventureDialog({ close }: { close: () => void }) {
  const begin = async (hands: OldHands) => (await send({ type: "adventure.begin", hands })) && close();
  return (
    <Dialog title="A new adventure" onClose={close}>
      <p>What becomes of the hands?</p>
      <Button wide detail="Everyone holds what they held" onClick={() => begin("keep")}>
        Keep them
      </Button>
      <Button wide detail="All cards are shuffled and dealt" onClick={() => begin("deal")}>
        Deal afresh
      </Button>
    </Dialog>
  );
}

export function NewAdventure() {
  const begin = () =>
    playsRealCards()
      ? send({ type: "adventure.begin", hands: "keep" })
      : openDialog((close) => <AdventureDialog close={close} />);
  return (
    <Move hint="A fresh start for the casters" onClick={begin}>
      New adventure
    </Move>
  );
}
