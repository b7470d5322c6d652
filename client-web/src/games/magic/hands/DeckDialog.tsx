import { send } from "@/store/commands";
import { view } from "@/store/view";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Secret } from "@/ui/Secret";
import { MovableCards } from "./moving";

export function DeckDialog({ deck, close }: { deck: string; close: () => void }) {
  return (
    <Dialog title="The discards" onClose={close}>
      <Secret>
        <MovableCards deck={deck} from={`discard:${deck}`} />
      </Secret>
      <Button
        off={!view.decks[deck]?.discard && "There are no discards."}
        onClick={() => send({ type: "deck.shuffle", deck })}
      >
        Shuffle them into the pile
      </Button>
    </Dialog>
  );
}
