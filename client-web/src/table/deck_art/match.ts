// Which card an image is for, from its file name. The DM sees every match, and can mend it.

import { type CardId, MAJORS, RANKS, SUITS, type Suit } from "@/cards/deck";
import { cards } from "@/protocol/constants";

/** Aliases that a deck's title or a file's initials would be taken for. */
const MISLEADING = /^(.|re|art|angel|stone|mother|father|daughter|son)$/;
/** Joined-up ids, such as "waac" and "cuqu". */
const SHORT: Record<string, string> = {
  swords: "sw",
  wands: "wa",
  cups: "cu",
  pentacles: "pe",
  ace: "ac",
  page: "pa",
  queen: "qu",
  king: "ki",
};

/** For each id, a pattern of all its names. They are lower case, without accents or spaces. */
const namesOf = <Id extends string>(ids: readonly Id[], aliases: string[], ending = "") =>
  ids.map((id, at) => {
    const others = aliases[at]?.split("|").filter((name) => !MISLEADING.test(name)) ?? [];
    const names = [id.replaceAll("-", ""), SHORT[id] ?? id, ...others.map((name) => name + ending)];
    return { id, pattern: new RegExp(`^(${names.join("|")})$`) };
  });

const MAJOR_NAMES = namesOf(MAJORS, cards.major_aliases);
const SUIT_NAMES = namesOf(SUITS, cards.suit_aliases, "s?");
const RANK_NAMES = namesOf(RANKS, cards.rank_aliases);
const NOT_A_FACE = /^(backs?|cover|box|title|blank|booklet)$/;
const ROMAN = "0 i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx xxi".split(" ");
/** Where a file has only a number, it is nearly always from a deck in Waite's order. */
const WAITE_ORDER: CardId[] = [
  ...MAJORS.map((card) => (card === "justice" ? "strength" : card === "strength" ? "justice" : card)),
  ...(["wands", "cups", "swords", "pentacles"] as const).flatMap((suit) =>
    RANKS.map((rank): CardId => `${rank}-of-${suit}`),
  ),
];

/** "TheHighPriestess02" and "l'Étoile" as words. Joined-up ids such as "aceofcups" are parted too. */
const wordsOf = (text: string): string[] =>
  text
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .replace(/\d+x\d+|\d+px|\(\d+\)$/g, "")
    .replace(/\bthe(?=[a-z]{3})|of(?=cups|wands|swords|pent|coins|fortune)/g, " ")
    .replace(/\b(cu|wa|sw|pe)(?=(ac|pa|kn|qu|ki)\b)/, "$1 ")
    .match(/[a-z]+|\d+/g) ?? [];

/** The last one named, since a deck's own name tends to come first. */
function named<Id>(words: string[], names: { id: Id; pattern: RegExp }[]): Id | undefined {
  const phrases = words.flatMap((word, at) => [word, word + (words[at + 1] ?? "")]).reverse();
  return phrases.map((phrase) => names.find(({ pattern }) => pattern.test(phrase))?.id).find(Boolean);
}

const numbersIn = (words: string[]): number[] =>
  words
    .map((word) => (/^\d+$/.test(word) ? Number(word) : ROMAN.indexOf(word)))
    .filter((number) => number >= 0);

/** "w05", "10c". */
const suitByInitial = (words: string[]): Suit | undefined =>
  words.length === 2 ? SUITS.find((suit) => words.includes(suit.charAt(0))) : undefined;

/** The words of a file's name, then of each folder around it. */
const partsOf = (path: string): string[][] =>
  path
    .replace(/\.\w+$/, "")
    .split("/")
    .reverse()
    .map(wordsOf);

function cardByName(path: string): CardId | undefined {
  const [name = [], folder = []] = partsOf(path);
  const major = named(name, MAJOR_NAMES);
  const implied = major ? undefined : (suitByInitial(name) ?? named(folder, SUIT_NAMES));
  const suit = named(name, SUIT_NAMES) ?? implied;
  const ranks = numbersIn(name).flatMap((number) => RANKS[number - 1] ?? []);
  const rank = named(name, RANK_NAMES) ?? ranks.at(-1);
  return suit && rank ? `${rank}-of-${suit}` : major;
}

function cardByNumber(path: string, first: number): CardId | undefined {
  const [name = []] = partsOf(path);
  const number = numbersIn(name).at(-1);
  return number === undefined || name.some((word) => NOT_A_FACE.test(word))
    ? undefined
    : WAITE_ORDER[number - first];
}

/** The path for each card that one is found for. A name counts before a bare number, then the first path. */
export function matchCards(paths: string[]): Map<CardId, string> {
  const matches = new Map<CardId, string>();
  const offer = (card: CardId | undefined, path: string) =>
    card && !matches.has(card) && matches.set(card, path);
  for (const path of paths) offer(cardByName(path), path);
  // A whole deck that is numbered to 78 starts from 1.
  const first = paths.some((path) => /(^|\D)78\.\w+$/.test(path)) ? 1 : 0;
  for (const path of paths.filter((one) => !cardByName(one))) offer(cardByNumber(path, first), path);
  return matches;
}
