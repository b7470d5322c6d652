// The DM's buttons on the stage of a fight.
import type { PromptView } from "@/protocol";
import { Move } from "@/shell/Move";
import { send } from "@/store/commands";
import { view } from "@/store/view";
import { Button } from "@/ui/Button";
import { Secret } from "@/ui/Secret";
import { passing } from "./Battle";
import { openAttack, openFoes } from "./dialogs";
import { type Fighter, foes } from "./fighters";
import { attackInWords } from "./words";

export function BeginFight() {
  return (
    <Move hint="Add foes, and take turns" onClick={openFoes}>
      Fight
    </Move>
  );
}

export function NextTurn({ from }: { from?: string }) {
  return (
    <Button kind={passing()} onClick={() => send({ type: "fight.advance", from })}>
      Next turn
    </Button>
  );
}

export function Moves() {
  const clear = () => send({ type: "foe.remove", foes: foes().map(({ id }) => id) });
  return (
    <div class="row centred">
      {!view.fight && (
        <Button kind={passing()} onClick={() => send({ type: "fight.begin" })}>
          Roll initiative
        </Button>
      )}
      <Button onClick={openFoes}>Add foes</Button>
      {view.fight ? (
        <Button onClick={() => send({ type: "fight.end" })}>End the fight</Button>
      ) : (
        <Button onClick={clear}>Clear the foes</Button>
      )}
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

export function Attacks({ foe, onPick }: { foe: Fighter; onPick?: () => void }) {
  if (!foe.numbers.attacks?.length) return null;
  function pick(attack: number) {
    onPick?.();
    openAttack(foe.id, attack);
  }
  return (
    <Secret title="" cover={null}>
      {foe.numbers.attacks.map((attack, at) => (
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
    </Secret>
  );
}
