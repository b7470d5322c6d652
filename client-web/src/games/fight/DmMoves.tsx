// The DM's buttons in a fight.
import type { PromptView } from "@/protocol";
import { Move } from "@/shell/Move";
import { send } from "@/store/commands";
import { characterById, isMine } from "@/store/game";
import { view } from "@/store/view";
import { Button } from "@/ui/Button";
import { Secret } from "@/ui/Secret";
import { listed } from "@/ui/words";
import { openAttack, openFighter, openFoes } from "./dialogs";
import { acting, type Fighter, fighters, foes, isAsking, isBusy } from "./fighters";
import { attackInWords } from "./words";

export function BeginFight() {
  return (
    <Move hint="Add foes, and take turns" onClick={openFoes}>
      Fight
    </Move>
  );
}

const nextTurn = () => send({ type: "fight.advance", from: acting()?.id });
const endFight = () => send({ type: "fight.end" });

/** In the list of all moves. */
export function BattleMoves() {
  return (
    <>
      <Move hint="Newcomers, in sight or hidden" onClick={openFoes}>
        Add foes
      </Move>
      {view.fight && (
        <>
          <Move hint="Whoever is not done yet" onClick={nextTurn}>
            Next turn
          </Move>
          <Move hint="Foes that still stand stay on the table" onClick={endFight}>
            End the fight
          </Move>
        </>
      )}
    </>
  );
}

export function TurnMoves() {
  const answersACast = view.casts.some(
    ({ stage, character }) => stage === "laid" || isMine(characterById(character)),
  );
  if (answersACast) return null;
  const enemies = fighters().filter(({ character }) => !character || character.enemy);
  const standing = enemies.some(({ health }) => health !== "down");
  const won = enemies.length > 0 && !standing;
  return (
    <>
      {!standing && !isAsking() && (
        <Button kind={won && !isBusy() ? "gold" : "plain"} onClick={endFight}>
          End the fight
        </Button>
      )}
      <Button kind={won || isBusy() ? "plain" : "gold"} onClick={nextTurn}>
        Next turn
      </Button>
    </>
  );
}

/** For foes on the table outside a fight. */
export function FoesMoves() {
  return (
    <div class="row centred">
      <Button kind={isBusy() ? "plain" : "gold"} onClick={() => send({ type: "fight.begin" })}>
        Roll initiative
      </Button>
      <Button onClick={() => send({ type: "foe.remove", foes: foes().map(({ id }) => id) })}>
        Clear the foes
      </Button>
    </div>
  );
}

export function Rulings({ prompt: { id, ability } }: { prompt: PromptView }) {
  const rule = (avoided: boolean) => () => send({ type: "prompt.rule", prompt: id, avoided });
  return (
    <>
      <Button onClick={rule(!!ability)}>{ability ? "Saved" : "Hit"}</Button>
      <Button onClick={rule(!ability)}>{ability ? "Failed" : "Miss"}</Button>
    </>
  );
}

const ATTACKS_ON_STAGE = 2;

export const TurnAttacks = ({ foe }: { foe: Fighter }) => <Attacks foe={foe} room={ATTACKS_ON_STAGE} />;

interface AttacksProps {
  foe: Fighter;
  /** How many buttons fit. The foe's own dialog has them all. */
  room?: number;
  onPick?: () => void;
}

export function Attacks({ foe, room = Infinity, onPick }: AttacksProps) {
  const { attacks = [] } = foe.numbers;
  if (attacks.length === 0) return null;
  const shown = attacks.length > room ? attacks.slice(0, room - 1) : attacks;
  const others = attacks.slice(shown.length).map(({ name }) => name);
  function pick(attack: number) {
    onPick?.();
    openAttack(foe.id, attack);
  }
  return (
    <Secret title="" cover={null}>
      {shown.map((attack, at) => (
        <Button
          key={at}
          wide
          off={foe.hidden && "Show it to the players first."}
          detail={attackInWords(attack)}
          onClick={() => pick(at)}
        >
          {attack.name}
        </Button>
      ))}
      {others.length > 0 && (
        <Button wide detail={listed(others)} onClick={() => openFighter(foe.id)}>
          Other attacks
        </Button>
      )}
    </Secret>
  );
}
