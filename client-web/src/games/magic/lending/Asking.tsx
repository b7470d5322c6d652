// The asker's side of a loan.
import { CORNERS, type Corner, cornerOf } from "@/cards/deck";
import { aimAt } from "@/games/magic/casting/aim";
import type { Character } from "@/protocol";
import type { Slots } from "@/shell/feature";
import { send } from "@/store/commands";
import { characterById, handOf, holdsHand } from "@/store/game";
import { view } from "@/store/view";
import { Button } from "@/ui/Button";
import { Dialog, openDialog } from "@/ui/Dialog";
import { A_CARD_FOR, loanAskedBy } from "./loans";

function onlyLack(character: Character): Corner | undefined {
  const filled = [...handOf(character), ...character.innate].map(cornerOf);
  const lacks = CORNERS.filter((corner) => !filled.includes(corner));
  return lacks.length === 1 ? lacks[0] : undefined;
}

/** Then it is offered right below the target. For any other hand, asking is an afterthought. */
const isOnlyWayToCast = (character: Character): boolean =>
  !!onlyLack(character) && !view.gathering[character.id]?.discard;

export const AskForLack = (props: Slots["hand.aimed"]) =>
  isOnlyWayToCast(props.character) && <Ask {...props} />;

export const AskAnyway = (props: Slots["hand.foot"]) =>
  !isOnlyWayToCast(props.character) && <Ask {...props} />;

function Ask({ character, target }: Slots["hand.foot"]) {
  const hasFriends = view.characters.some(
    (other) => other.id !== character.id && !other.hidden && !other.enemy && holdsHand(other),
  );
  const isFree = !loanAskedBy(character) && view.gathering[character.id]?.spent !== "gathering";
  if (!hasFriends || !isFree || character.hidden || character.enemy || handOf(character).length < 2)
    return null;

  const ask = (corner: Corner) =>
    send({ type: "loan.ask", character: character.id, corner, ...aimAt(target) });
  const choose = () =>
    openDialog((close) => (
      <Dialog title="Cast together" onClose={close}>
        <p>
          A friend lends one of the three cards and hears the spell with you, and your checks have advantage.
        </p>
        {CORNERS.map((corner) => (
          <Button key={corner} wide onClick={async () => (await ask(corner)) && close()}>
            Ask for {A_CARD_FOR[corner]}
          </Button>
        ))}
      </Dialog>
    ));
  const lack = onlyLack(character);
  return (
    <div class="row centred">
      <Button
        kind={lack ? "plain" : "quiet"}
        off={!target && "Name a target first."}
        onClick={lack ? () => ask(lack) : choose}
      >
        Ask a friend for {lack ? A_CARD_FOR[lack] : "a card"}
      </Button>
    </div>
  );
}

/** In place of the target, which is fixed while the asking lasts. */
export function Asked({ character }: Slots["hand.aimed"]) {
  const loan = loanAskedBy(character);
  if (!loan) return null;
  return (
    <div class="panel row">
      <p class="grow" role="status">
        You aim at <b>{loan.target}</b>
        {loan.lent
          ? `, with ${characterById(loan.lent.by)?.name}'s card. Lay the other two.`
          : `, and have asked for ${A_CARD_FOR[loan.corner]}.`}
      </p>
      <Button onClick={() => send({ type: "loan.withdraw", character: character.id, loan: loan.id })}>
        Never mind
      </Button>
    </div>
  );
}
