// Foes and characters as one kind of thing, and what this seat may do with them.
import type { Character, EffectView, FightNumbers, PromptView, Wounds } from "@/protocol";
import { isFresh } from "@/shell/stage";
import { isMine, seatById, visibleCharacters } from "@/store/game";
import { isDm, view } from "@/store/view";
import { secretsHidden } from "@/ui/Secret";

export interface Fighter {
  id: string;
  name: string;
  health: Wounds;
  hidden: boolean;
  /** Empty where this seat may not know them. */
  numbers: FightNumbers;
  /** None for a foe. */
  character?: Character;
}

export function asFighter(character: Character): Fighter {
  const given = view.vitals.find((vitals) => vitals.character === character.id);
  const {
    character: id,
    health,
    ...numbers
  } = given ?? { character: character.id, health: "unhurt" as const };
  return { id, name: character.name, health, hidden: character.hidden, numbers, character };
}

function healthOf(foe: string): Wounds {
  if (view.wounded_foes.down.includes(foe)) return "down";
  return view.wounded_foes.hurt.includes(foe) ? "hurt" : "unhurt";
}

/** Less the hidden, while the DM is sharing the screen. */
export const foes = (): Fighter[] =>
  view.foes
    .filter(({ hidden }) => !(hidden && secretsHidden.value))
    .map(({ id, name, hidden = false, ...numbers }) => ({ id, name, health: healthOf(id), hidden, numbers }));

export const fighters = (): Fighter[] => [...visibleCharacters().map(asFighter), ...foes()];

export const fighterById = (id: string | undefined): Fighter | undefined =>
  fighters().find((fighter) => fighter.id === id);

export function inTurnOrder(): Fighter[] {
  const all = new Map(fighters().map((fighter) => [fighter.id, fighter]));
  return view.turn_order.flatMap((id) => all.get(id) ?? []);
}

export const acting = (): Fighter | undefined => fighterById(view.fight?.turn);

export const hasJoined = ({ id }: { id: string }): boolean => view.turn_order.includes(id);

const effects = (): EffectView[] => [...view.effects, ...view.old_effects];

export const effectById = (id: string): EffectView | undefined =>
  effects().find((effect) => effect.id === id);

export const hasEffects = ({ id }: { id: string }): boolean =>
  effects().some(({ character }) => character === id);

export const isPlayed = ({ character }: Fighter): boolean =>
  character !== undefined && seatById(character.seat)?.role !== "dm";

export const controls = (fighter: Fighter): boolean => isDm() || isMine(fighter.character);

/** Whether this seat is the one who usually acts for them. */
const playedHere = (fighter: Fighter | undefined): boolean =>
  fighter !== undefined && (isPlayed(fighter) ? isMine(fighter.character) : isDm());

export const isMyTurn = (): boolean => playedHere(acting());

export const isMyPrompt = (prompt: PromptView): boolean =>
  prompt.awaits_dm ? isDm() : playedHere(fighterById(prompt.target));

/** Whether a cast or a roll is open, which has controls of its own. */
export const isAsking = (): boolean => view.casts.length + view.prompts.length > 0;

/** Whether a spell, a roll or a loan is under way, and so comes before the next turn. */
export const isBusy = (): boolean =>
  isAsking() ||
  view.loans.length > 0 ||
  view.ready_spells.some(({ cast }) => isFresh(cast)) ||
  view.resolutions.some(
    ({ saves, details }) => saves.length > 0 || details?.strikes.some(({ awaits_dm }) => awaits_dm),
  );

export const hasBattle = (): boolean => view.fight !== null || foes().length > 0;

/** A table that keeps its fights elsewhere is shown none of this. */
export const usesFights = (): boolean => hasBattle() || view.vitals.length > 0;

export const showsSecrets = (): boolean => isDm() && !secretsHidden.value;
