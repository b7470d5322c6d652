// The game that both peers play: 78 cards, five hidden hands of nine, "discard one, draw one".
export const SEATS = 5;
export const HAND_SIZE = 9;
const DECK_SIZE = 78;

/** A discarded card goes under the deck, so a game never runs out. */
export function deal() {
  const deck = Array.from({ length: DECK_SIZE }, (_, id) => id);
  const hands = Array.from({ length: SEATS }, () => deck.splice(0, HAND_SIZE));
  return { deck, hands };
}

export const isSlot = (slot) => Number.isInteger(slot) && slot >= 0 && slot < HAND_SIZE;
