import { send } from "@/store/commands";
import { castOf, characterById, visibleCharacters } from "@/store/game";
import { view } from "@/store/view";
import { Button } from "@/ui/Button";
import { listed } from "@/ui/words";

function pendingCasts(): string {
  const whose = visibleCharacters()
    .filter((character) => castOf(character) && !character.enemy)
    .map(({ name }) => `${name}'s`);
  return `Finish or void ${listed(whose) || "the pending"} ${whose.length > 1 ? "casts" : "cast"} first.`;
}

export function BeginRest() {
  const off =
    (view.rest && "The party is resting.") ||
    (view.casts.some((cast) => !characterById(cast.character)?.enemy) && pendingCasts());
  return (
    <>
      <Button off={off} onClick={() => send({ type: "rest.begin", kind: "short" })}>
        Short rest
      </Button>
      <Button off={off} onClick={() => send({ type: "rest.begin", kind: "long" })}>
        Long rest
      </Button>
    </>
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
