// Which card an image is for, from its file name. The DM sees every match, and can mend it.
import { type CardId, MAJORS, type Major, RANKS, type Rank, SUITS, type Suit } from "@/cards/deck";

/** Other names, beside the one in a card's id. They are lower case, without accents or spaces. */
const MAJOR_NAMES: Partial<Record<Major, string>> = {
  fool: "mat|fou|matto|jester",
  magician: "magus|mage|juggler|bateleur|bagatto",
  "high-priestess": "priestess|popess|papess|papesse",
  empress: "imperatrice",
  emperor: "empereur",
  hierophant: "heirophant|pope|pape|highpriest",
  lovers: "lover|amoureux",
  justice: "adjustment",
  hermit: "hermite|ermite",
  "wheel-of-fortune": "wheel|fortune",
  strength: "fortitude|lust|force",
  "hanged-man": "hanged|hangingman|hangman|pendu",
  death: "mort|sansnom",
  devil: "diable",
  tower: "maisondieu",
  star: "etoile",
  moon: "lune",
  sun: "soleil",
  judgement: "judgment|jugement|aeon",
  world: "universe|monde",
};
const SUIT_NAMES: Record<Suit, string> = {
  swords: "sword|blades|spades|epees?|espadas|sw",
  wands: "wand|staves|staffs|rods|batons?|clubs|bastos|wa",
  cups: "cup|chalices|goblets|hearts|coupes?|copas|cu",
  pentacles: "pentacle|pents?|coins?|dis[ck]s|diamonds|deniers?|oros|pe",
};
const RANK_NAMES: Partial<Record<Rank, string>> = {
  ace: "one|ac|as",
  page: "knave|jack|princess|valet|pa",
  knight: "cavalier|prince|kn",
  queen: "reine|qu",
  king: "roi|ki",
};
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
function named<Id extends string>(words: string[], ids: readonly Id[], others: Partial<Record<Id, string>>) {
  const phrases = words.flatMap((word, at) => [word, word + (words[at + 1] ?? "")]).reverse();
  const patterns = ids.map((id) => new RegExp(`^(${id.replaceAll("-", "")}|${others[id] ?? id})$`));
  return phrases.map((phrase) => ids[patterns.findIndex((pattern) => pattern.test(phrase))]).find(Boolean);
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
  const major = named(name, MAJORS, MAJOR_NAMES);
  const implied = major ? undefined : (suitByInitial(name) ?? named(folder, SUITS, SUIT_NAMES));
  const suit = named(name, SUITS, SUIT_NAMES) ?? implied;
  const ranks = numbersIn(name).flatMap((number) => RANKS[number - 1] ?? []);
  const rank = named(name, RANKS, RANK_NAMES) ?? ranks.at(-1);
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
