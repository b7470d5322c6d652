import { signal } from "@preact/signals";
import type { Suit as AnySuit, Card } from "@/protocol";
import { cards as facts } from "@/protocol/constants";
import { capitalised } from "@/ui/words";

export const CORNERS = ["focus", "fulcrum", "cathexis"] as const;

export type CardId = Card;
export type Suit = Exclude<AnySuit, "majors">;
export type Minor = Extract<CardId, `${string}-of-${Suit}`>;
export type Major = Exclude<CardId, Minor>;
export type Rank = Minor extends `${infer Name}-of-${Suit}` ? Name : never;
export type Corner = (typeof CORNERS)[number];

export const isMajor = (card: CardId): card is Major => (MAJORS as readonly CardId[]).includes(card);
export const rankOf = (card: Minor): Rank => card.split("-of-")[0] as Rank;
export const suitOf = (card: Minor): Suit => card.split("-of-")[1] as Suit;

export const DECK = facts.deck as readonly CardId[];
export const MAJORS = DECK.slice(0, facts.major_count) as readonly Major[];
export const MINORS = DECK.slice(facts.major_count) as readonly Minor[];
export const FOCUSES = MAJORS.slice(0, facts.focus_count) as [Major, ...Major[]];
export const FULCRUMS: readonly Major[] = MAJORS.slice(facts.focus_count);
export const RANKS: readonly Rank[] = [...new Set(MINORS.map(rankOf))];
export const SUITS: readonly Suit[] = [...new Set(MINORS.map(suitOf))];

/** How this campaign's cards are printed. The shell keeps it in step with the settings. */
export const printing = signal({ waite: false, roles: true });

/** The group's own art: an image's address for each card that has one. */
export const cardArt = signal<Partial<Record<string, string>>>({});

/** The corner of an asterism where a card belongs. */
export function cornerOf(card: CardId): Corner {
  if (!isMajor(card)) return "cathexis";
  return MAJORS.indexOf(card) < FOCUSES.length ? "focus" : "fulcrum";
}

const WITHOUT_ARTICLE: readonly CardId[] = ["justice", "strength", "death", "temperance", "judgement"];

/** "High Priestess", "Five of Wands". */
export const shortName = (card: CardId): string =>
  card
    .split("-")
    .map((word) => (word === "of" ? word : capitalised(word)))
    .join(" ");

/** As a title: "The Tower", "Death", "Five of Wands". */
export const cardName = (card: CardId): string =>
  card.includes("-of-") || WITHOUT_ARTICLE.includes(card) ? shortName(card) : `The ${shortName(card)}`;

/** Within a sentence: "the Tower", "Death", "the Five of Wands". */
export const theCard = (card: CardId): string =>
  WITHOUT_ARTICLE.includes(card) ? shortName(card) : `the ${shortName(card)}`;

const UNITS = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];
const WAITE_NUMBERS: Partial<Record<Major, number>> = { strength: 8, justice: 11 };

export const numeralOf = (card: Major): number =>
  (printing.value.waite && WAITE_NUMBERS[card]) || MAJORS.indexOf(card);

/** What is printed at the head of a card: "XVI", "5", "Queen". */
export function cardIndex(card: CardId): string {
  if (isMajor(card)) {
    const number = numeralOf(card);
    return "X".repeat(number / 10) + UNITS[number % 10] || "0";
  }
  const number = RANKS.indexOf(rankOf(card)) + 1;
  return number > 1 && number <= 10 ? String(number) : capitalised(rankOf(card));
}

export const inDeckOrder = (cards: readonly CardId[]): CardId[] =>
  [...cards].sort((a, b) => DECK.indexOf(a) - DECK.indexOf(b));

/** Tells equal cards apart, since two decks hold every face twice. The first of a face is copy 0. */
export function keyed(cards: readonly CardId[]): { card: CardId; copy: number; key: string }[] {
  return cards.map((card, at) => {
    const copy = cards.slice(0, at).filter((other) => other === card).length;
    return { card, copy, key: `${card}:${copy}` };
  });
}
