// A fight as it bears on one character: on their own page, their sheet and their box in the party.
import { useScrollToNew } from "@/browser/useScrollToNew";
import type { Character } from "@/protocol";
import { send } from "@/store/commands";
import { view } from "@/store/view";
import { Button } from "@/ui/Button";
import { EndMyTurn } from "./Battle";
import { openFighter, openNumbers } from "./dialogs";
import { asFighter, hasJoined, inTurnOrder, isMyPrompt } from "./fighters";
import { Effects, effectsOf, Standing } from "./Glances";
import { Prompts } from "./Prompts";

interface Props {
  character: Character;
}

/** From whoever is acting to this character, so a player sees how soon their turn comes. */
function turnsUntil(id: string): string {
  const order = inTurnOrder().filter(
    ({ character, health, hidden }) => !hidden && (character || health !== "down"),
  );
  const now = order.findIndex((fighter) => fighter.id === view.fight?.turn);
  const own = order.findIndex((fighter) => fighter.id === id);
  if (now < 0 || own < 0) return "";
  const wait = (own - now + order.length) % order.length;
  return `${order[now]?.name}'s turn. ${wait === 1 ? "You are next." : `Yours is in ${wait}.`}`;
}

export function OwnTurn({ character }: Props) {
  const fighter = asFighter(character);
  const isActing = view.fight?.turn === character.id;
  const hp = fighter.numbers.hp;
  return (
    <section class="panel row fight-own prompt-idle" aria-label="The fight">
      <p class="grow" aria-live="polite">
        {isActing ? <strong class="gold">Your turn</strong> : turnsUntil(character.id)}
      </p>
      <Button kind="quiet" onClick={() => openFighter(character.id)}>
        {hp === undefined ? "Hit points" : `${hp}/${fighter.numbers.max_hp} hp`}
      </Button>
      {isActing && <EndMyTurn character={character.id} />}
      {!hasJoined(character) && (
        <Button onClick={() => send({ type: "fight.join", fighter: character.id })}>Join the fight</Button>
      )}
    </section>
  );
}

export function OwnEffects({ character }: Props) {
  if (effectsOf(character).length === 0) return null;
  return (
    <div class="prompt-idle">
      <Effects of={character} />
    </div>
  );
}

export function OwnPrompts({ character }: Props) {
  const prompts = view.prompts.filter(({ target }) => target === character.id);
  useScrollToNew(prompts.filter(isMyPrompt).map(({ id }) => id));
  return <Prompts prompts={prompts} />;
}

export function SheetNumbers({ character }: Props) {
  const fighter = asFighter(character);
  return (
    <section class="panel row">
      <div class="grow">
        <h3>In a fight</h3>
        <Standing fighter={fighter} />
      </div>
      {fighter.numbers.hp !== undefined && (
        <Button onClick={() => openFighter(character.id)}>Damage or heal</Button>
      )}
      <Button onClick={() => openNumbers(character.id)}>AC, hit points and saves</Button>
    </section>
  );
}

/** During a fight, the order of turns shows the same. */
export function MemberStanding({ character }: Props) {
  const fighter = asFighter(character);
  const hasStanding = view.vitals.some((vitals) => vitals.character === character.id);
  if (hasJoined(character) || (!hasStanding && effectsOf(character).length === 0)) return null;
  return (
    <>
      {hasStanding && <Standing fighter={fighter} />}
      <Effects of={character} />
    </>
  );
}
