// Cards as someone types them in a hurry: "mag tow 8w", or in full.
import { type CardId, DECK, MAJORS, MINORS, RANKS, SUITS, shortName, theCard } from "@/cards/deck";
import { cards as facts } from "@/protocol/constants";
import { searchForm } from "@/ui/search";

/** A card that may be meant, with its name as a sentence would have it. */
export interface Nameable<Id extends string> {
  id: Id;
  name: string;
}

export interface TypedCards<Id extends string> {
  /** All that were understood, up to the fault. */
  cards: { id: Id; typed: string }[];
  fault?: string;
}

export const STANDARD_CARDS: Nameable<CardId>[] = DECK.map((id) => ({ id, name: theCard(id) }));

const LONGEST_NAME = 4;
const MOST_SUGGESTED = 4;
const INITIALS = { a: "ace", p: "page", j: "page", n: "knight", kn: "knight", q: "queen", k: "king" };
const SHORT_RANKS = new Map([
  ...RANKS.slice(0, 10).map((rank, at) => [String(at + 1), rank] as const),
  ...Object.entries(INITIALS),
]);

const wordsOf = (text: string): string[] =>
  (
    searchForm(text)
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  ).filter((word) => word !== "the" && word !== "of");

/** Other traditions' names, such as "pope" and "coins", as the words of ours. */
const ALIASES = new Map([
  ...MAJORS.flatMap((id, at) => aliases(id, facts.major_aliases[at])),
  ...RANKS.flatMap((id, at) => aliases(id, facts.rank_aliases[at])),
  ...SUITS.flatMap((id, at) =>
    aliases(id, facts.suit_aliases[at]).flatMap(
      ([name, words]) =>
        [
          [name, words],
          [`${name}s`, words],
        ] as const,
    ),
  ),
  ["hp", ["high", "priestess"]],
  ["hm", ["hanged", "man"]],
]);

function aliases(id: string, names = ""): [string, string[]][] {
  return names
    .split("|")
    .flatMap((name): [string, string[]][] => (name.length > 2 ? [[name, wordsOf(id)]] : []));
}

/** "8w" and "qc" are a rank and the start of a suit. */
function spelledOut(word: string): string[] {
  const [, rank = "", suit] = word.match(/^(\d+)(\D*)$/) ?? word.match(/^(kn|[apjnqk])([swcp]?)$/) ?? [];
  const name = SHORT_RANKS.get(rank);
  return name ? [name, ...(suit ? [suit] : [])] : [word];
}

const translated = (words: string[]): string[] =>
  ALIASES.get(words.join("")) ?? words.flatMap((word) => ALIASES.get(word) ?? word);

/** The cards that these words fit most closely. A deck's own name for a card comes before any other. */
function meaning<Id extends string>(typed: string[], among: Nameable<Id>[]): Nameable<Id>[] {
  const isStandard = (id: string): id is CardId => DECK.includes(id as CardId);
  const spelled = typed.flatMap(spelledOut);
  const fitsFrom = (name: string[], at: number, words: string[]) =>
    words.every((word, next) => name[at + next]?.startsWith(word));
  const ways: ((card: Nameable<Id>) => boolean)[] = [
    ({ name }) => wordsOf(name).join() === typed.join(),
    // One word cannot tell a minor, so "fo" is the Fool and no four.
    ({ id, name }) =>
      (spelled.length > 1 || !MINORS.some((minor) => minor === id)) && fitsFrom(wordsOf(name), 0, spelled),
    ({ id }) => isStandard(id) && fitsFrom(wordsOf(shortName(id)), 0, translated(spelled)),
    ({ name }) => wordsOf(name).some((_, at, words) => fitsFrom(words, at, typed)),
  ];
  const closest = ways.find((way) => among.some(way));
  return closest ? among.filter(closest) : [];
}

function doubt(typed: string, meant: Nameable<string>[]): string {
  if (meant.length === 0) return `No card here is called “${typed}”.`;
  const names = meant.length > MOST_SUGGESTED ? ["many cards"] : meant.map(({ name }) => name);
  return `“${typed}” could be ${new Intl.ListFormat("en-GB", { type: "disjunction" }).format(names)}. Type more of it.`;
}

/** Reads from the left, and gives each card as many words as fit one. */
export function readCards<Id extends string>(text: string, among: Nameable<Id>[]): TypedCards<Id> {
  const words = wordsOf(text);
  const cards: TypedCards<Id>["cards"] = [];
  while (words.length > 0) {
    let length = Math.min(LONGEST_NAME, words.length);
    while (length > 1 && meaning(words.slice(0, length), among).length === 0) length--;
    const name = words.splice(0, length);
    const meant = meaning(name, among);
    if (!meant[0] || meant.length > 1) return { cards, fault: doubt(name.join(" "), meant) };
    cards.push({ id: meant[0].id, typed: name.join(" ") });
  }
  return { cards };
}
