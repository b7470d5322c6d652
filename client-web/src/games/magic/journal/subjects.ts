import { type CardId, type Minor, RANKS, rankOf, type Suit, suitOf, theCard } from "@/cards/deck";
import type { Subject } from "@/protocol";
import { capitalised } from "@/ui/words";

/** As much of an asterism as someone knows. A suit without a cathexis is any card of that suit. */
export interface Outline {
  focus?: CardId;
  fulcrum?: CardId;
  suit?: string;
  cathexis?: CardId;
}

export const rankNumber = (card: CardId): number => RANKS.indexOf(rankOf(card as Minor)) + 1;

export const cathexisOf = ({ suit, rank }: Subject): Minor | undefined =>
  rank ? (`${RANKS[rank - 1]}-of-${suit}` as Minor) : undefined;

export const outlineOf = (subject: Subject): Outline => ({ ...subject, cathexis: cathexisOf(subject) });

export const suitIn = ({ suit, cathexis }: Outline): Suit | undefined =>
  cathexis ? suitOf(cathexis as Minor) : (suit as Suit | undefined);

export const subjectKey = ({ focus, fulcrum, suit, rank }: Subject): string =>
  [focus, fulcrum, suit, rank].join("/");

/** "any Cup". */
export const anyOf = (suit: string): string => `any ${capitalised(suit).slice(0, -1)}`;

/** "the Hermit, Strength and any Wand". */
export function inWords({ focus, fulcrum, suit, cathexis }: Outline): string {
  const named = (card?: CardId) => (card ? theCard(card) : "an unknown card");
  return `${named(focus)}, ${named(fulcrum)} and ${suit && !cathexis ? anyOf(suit) : named(cathexis)}`;
}
