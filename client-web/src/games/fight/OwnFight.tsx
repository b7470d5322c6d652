// A fight as it bears on one character: in the bar, on their own page, their sheet and their box in the party.
import type { Character, GameEvent } from "@/protocol";
import { send } from "@/store/commands";
import { useEvents } from "@/store/events";
import { characterById, holdsHand, isMine, myCharacters } from "@/store/game";
import { latest, since } from "@/store/news";
import { isDm, view } from "@/store/view";
import { chronicleInSight } from "@/table/chat/unread";
import { Button } from "@/ui/Button";
import { toast } from "@/ui/notices";
import { openFighter, openNumbers } from "./dialogs";
import { acting, asFighter, hasEffects, hasJoined, inTurnOrder, isBusy } from "./fighters";
import { Effects, Standing } from "./Glances";
import { Prompts } from "./Prompts";

interface Props {
  character: Character;
}

/** How many turns away this player's next one is. */
function turnsToWait(): number | undefined {
  const order = inTurnOrder().filter(
    ({ character, health, hidden }) => !hidden && (character || health !== "down"),
  );
  const now = order.findIndex(({ id }) => id === view.fight?.turn);
  const wait = [...order.slice(now), ...order].findIndex(({ character }) => isMine(character));
  return isDm() || now < 0 || wait < 0 ? undefined : wait;
}

/** In the top bar, so that the page below is left to the hand. */
export function TurnStatus() {
  const name = acting()?.name;
  const wait = turnsToWait();
  if (wait === undefined)
    return <span>{`Round ${view.fight?.round}${name ? ` · ${name}'s turn` : ""}`}</span>;
  const [own, another] = myCharacters();
  const { hp, max_hp } = own && !another ? asFighter(own).numbers : {};
  return (
    <span>
      {wait === 0 ? (
        <strong class="gold">{another ? `${name}'s turn` : "Your turn"}</strong>
      ) : (
        `${name}'s turn · ${wait === 1 ? "you are next" : `yours in ${wait}`}`
      )}
      {hp !== undefined && ` · ${hp}/${max_hp} hp`}
    </span>
  );
}

/** It is the next step once the character has cast or gathered, or has no cards to do either with. */
export function EndMyTurn() {
  const character = acting()?.character;
  if (!character) return null;
  const began = latest("turn.began");
  const hasActed =
    began !== undefined &&
    since(began).some(
      (event) =>
        (event.type === "cantrip.cast" ||
          event.type === "hand.gathered" ||
          (event.type === "cast.ended" && event.outcome !== "voided")) &&
        event.character === character.id,
    );
  return (
    <Button
      kind={(hasActed || !holdsHand(character)) && !isBusy() ? "gold" : "plain"}
      onClick={() => send({ type: "turn.end", character: character.id })}
    >
      End my turn
    </Button>
  );
}

export function JoinFight({ character }: Props) {
  if (hasJoined(character)) return null;
  return <Button onClick={() => send({ type: "fight.join", fighter: character.id })}>Join the fight</Button>;
}

function struck(event: GameEvent): (string | undefined)[] {
  if (event.type === "foe.attacked" || event.type === "prompt.settled") return [event.target];
  if (event.type === "hp.changed") return [event.fighter];
  const results = event.type === "spell.resolved" ? event.results : [];
  return (event.type === "spell.settled" && event.result ? [event.result] : results).map(
    ({ target }) => target,
  );
}

/** Tells a player how a blow or a save went for them, on whatever page they are. */
export function Toasts() {
  useEvents((event) => {
    const mine = struck(event).filter((id) => id && isMine(characterById(id)));
    const awaited = [
      ...view.prompts.flatMap(({ target, cause }) => (cause ? target : [])),
      ...view.resolutions.flatMap(({ saves }) => saves.map(({ character }) => character)),
    ];
    // What is still undecided has a prompt, which a toast would cover.
    const decided = event.type.endsWith(".settled") || !awaited.some((id) => mine.includes(id));
    if (mine.length > 0 && decided && !chronicleInSight()) toast(event.text);
  });
  return null;
}

export function OwnEffects({ character }: Props) {
  if (!hasEffects(character)) return null;
  return (
    <div class="prompt-idle prompt-chips">
      <Effects of={character} />
    </div>
  );
}

export function OwnPrompts({ character }: Props) {
  return <Prompts prompts={view.prompts.filter(({ target }) => target === character.id)} />;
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
  if (hasJoined(character) || (!hasStanding && !hasEffects(character))) return null;
  return (
    <>
      {hasStanding && <Standing fighter={fighter} />}
      <Effects of={character} />
    </>
  );
}
