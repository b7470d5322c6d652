// Questions about the view that many features ask.

import type { CardId } from "@/cards/deck";
import type { Cast, Character, Departed, Seat } from "@/protocol";
import { secretsHidden } from "@/ui/Secret";
import { attributeTitle } from "@/ui/words";
import { isDm, mySeat, view } from "./view";

export const playsMagic = (): boolean => view.settings.magic !== "off";
export const playsWithHands = (): boolean => ["hands", "both"].includes(view.settings.magic);
/** People hold a deck of their own, and say what they lay or draw. */
export const playsRealCards = (): boolean => view.settings.cards === "real";
export const dealsHands = (): boolean => playsWithHands() && !playsRealCards();

/** At a real table where no player has a device, the DM's characters are the party. */
export const dmHoldsTheParty = (): boolean =>
  playsRealCards() && !view.seats.some(({ role }) => role === "player");

export const characterById = (id: string): Character | undefined =>
  view.characters.find((character) => character.id === id);

export const seatById = (id: string): Seat | undefined => view.seats.find((seat) => seat.id === id);

/** The friend who plays for a seat while it is away. */
export const standInFor = (seat: string): Seat | undefined => seatById(view.stand_ins[seat] ?? "");

/** Whether this seat plays the character, as its own or as a stand-in. */
export const isMine = (character: Character | undefined): boolean =>
  character !== undefined && [character.seat, view.stand_ins[character.seat]].includes(mySeat());

/** Whether this seat may do what no stand-in may: change the sheet, and read or write its notes. */
export const owns = ({ seat }: { seat: string }): boolean => isDm() || seat === mySeat();

/** Whether a character is still in play, and this seat may still act for it. */
export const actsFor = (id: string): boolean =>
  characterById(id) !== undefined && (isDm() || isMine(characterById(id)));

/** The seat's own first. */
export const myCharacters = (): Character[] =>
  view.characters.filter(isMine).sort((one, other) => Number(owns(other)) - Number(owns(one)));

export const castOf = (character: Character): Cast | undefined =>
  view.casts.find((cast) => cast.character === character.id);

/** Whether the character has a named spell, cast from that source, to let go or resist. */
export function mustAnswer(character: Character, source: Cast["source"]): boolean {
  const cast = castOf(character);
  return cast?.source === source && cast.stage !== "laid";
}

/** Whether a character casts from a hand. One whose class is changed in mid-cast still finishes it. */
export const holdsHand = (character: Character): boolean =>
  playsWithHands() && (character.hand_max > 0 || castOf(character)?.source === "hand");

/** A former caster keeps cards that they cannot use, which the DM can still move. */
export const holdsCards = (character: Character): boolean =>
  (dealsHands() && holdsHand(character)) || (view.hand_counts[character.id] ?? 0) > 0;

export const hasFreeRefill = ({ id }: Character): boolean => view.free_refills.includes(id);

/** From a short rest that is over. */
export const keepsRefill = ({ id }: Character): boolean => view.kept_refills.includes(id);

/** Empty where this seat may not see it. */
export const handOf = (character: Character): CardId[] => view.hands[character.id] ?? [];

/** "druid 3"; nothing in a game without classes. */
export const callingOf = (character: Character | Departed): string =>
  playsMagic() ? `${character.class ?? "level"} ${character.level}` : "";

/** All the characters in the view, less the hidden NPCs while the DM is sharing the screen. */
export const visibleCharacters = (): Character[] =>
  view.characters.filter(({ hidden }) => !(hidden && secretsHidden.value));

export const visibleDeparted = (): Departed[] =>
  view.departed.filter(({ hidden }) => !(hidden && secretsHidden.value));

export const attributeName = (id: string): string => attributeTitle(id, view.settings.attribute_titles);
