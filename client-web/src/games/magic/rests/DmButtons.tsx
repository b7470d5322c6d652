import type { RestKind } from "@/protocol";
import { Move } from "@/shell/Move";
import { send } from "@/store/commands";
import { castOf, characterById, visibleCharacters } from "@/store/game";
import { view } from "@/store/view";
import { Button } from "@/ui/Button";
import { Dialog, openDialog } from "@/ui/Dialog";
import { listed } from "@/ui/words";

function pendingCasts(): string {
  const whose = visibleCharacters()
    .filter((character) => castOf(character) && !character.enemy)
    .map(({ name }) => `${name}'s`);
  return `Finish or void ${listed(whose) || "the pending"} ${whose.length > 1 ? "casts" : "cast"} first.`;
}

const noRest = () =>
  (view.rest && "The party is resting.") ||
  (view.casts.some((cast) => !characterById(cast.character)?.enemy) && pendingCasts());

function RestDialog({ close }: { close: () => void }) {
  const begin = async (kind: RestKind) => (await send({ type: "rest.begin", kind })) && close();
  return (
    <Dialog title="The party rests" onClose={close}>
      <Button wide off={noRest()} detail="Casters spend hit dice to refill" onClick={() => begin("short")}>
        Short rest
      </Button>
      <Button wide off={noRest()} detail="Each caster refills for free" onClick={() => begin("long")}>
        Long rest
      </Button>
    </Dialog>
  );
}

export function BeginRest() {
  const open = () => openDialog((close) => <RestDialog close={close} />);
  return (
    <Move hint="Short or long, for new cards" off={noRest()} onClick={open}>
      Take a rest
    </Move>
  );
}

export function EndRest() {
  return (
    <div class="next-step">
      <Button kind="gold" wide onClick={() => send({ type: "rest.end" })}>
        End the rest
      </Button>
    </div>
  );
}
