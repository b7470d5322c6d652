// The cards of a test deck, from its plan.
import type { CardFace, DeckPlan } from "@/protocol";
import { capitalised } from "@/ui/words";
import { type CardId, cardName, DECK, isMajor, numeralOf, RANKS, rankOf, SUITS, suitOf } from "./deck";

export const STANDARD_PLAN: DeckPlan = { remove: [], add: [], values: {}, suits: [] };
export const STANDARD_SUITS: readonly string[] = ["majors", ...SUITS];

export const isStandard = (card: string): card is CardId => (DECK as readonly string[]).includes(card);

/** An ace is 20, and the courts 15 to 18. */
export const rankValue = (at: number): number => (at === 0 ? 20 : at < 10 ? at + 1 : at + 5);

export const printedValue = (card: CardId): number =>
  isMajor(card) ? numeralOf(card) : rankValue(RANKS.indexOf(rankOf(card)));

export const suitName = (suit: string, { suits }: Pick<DeckPlan, "suits">): string =>
  suits.find((each) => each.suit === suit)?.name ?? capitalised(suit);

/** The standard cards first. */
export function facesOf(plan: DeckPlan): CardFace[] {
  const standard = DECK.filter((card) => !plan.remove.includes(card)).map((card) => {
    const suit = isMajor(card) ? "majors" : suitOf(card);
    return {
      card,
      name: isMajor(card) ? cardName(card) : `${capitalised(rankOf(card))} of ${suitName(suit, plan)}`,
      suit,
      value: plan.values[card] ?? printedValue(card),
      fool: card === "fool",
    };
  });
  return [...standard, ...plan.add].map((face) => ({ ...face, suit_name: suitName(face.suit, plan) }));
}

export const faceIn = (faces: CardFace[] | undefined, card: string): CardFace | undefined =>
  faces?.find((face) => face.card === card);

export const nameOf = (card: string, faces?: CardFace[]): string =>
  faceIn(faces, card)?.name ??
  (isStandard(card) ? cardName(card) : capitalised(card.slice(2).replaceAll("-", " ")));
