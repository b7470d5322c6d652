import type { TestDeckView } from "@/protocol";
import { send } from "@/store/commands";
import { Button } from "@/ui/Button";

export function ShuffleBack({ deck, onDone }: { deck: TestDeckView; onDone: () => void }) {
  const shuffle = async () => (await send({ type: "test.shuffle", deck: deck.id })) && onDone();
  return (
    <Button wide off={deck.out.length === 0 && "There is nothing to shuffle back."} onClick={shuffle}>
      Shuffle them back in
    </Button>
  );
}

export function Withdraw({ trial }: { trial: string }) {
  return (
    <Button kind="quiet" onClick={() => send({ type: "test.withdraw", trial })}>
      Withdraw
    </Button>
  );
}
