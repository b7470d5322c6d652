// Which card an image is for, from its file name. The DM sees every match, and can mend it.
import { type CardId, MAJORS, RANKS, type Rank, SUITS, type Suit } from "@/cards/deck";
import { searchForm } from "@/ui/search";
import { isLinking, isPrince, MAJOR_NAMES, named, numberOf, RANK_NAMES, SUIT_NAMES, wordsOf } from "./names";

const NOT_A_FACE = /^(backs?|cover|box|title|blank|booklet)$/;
/** Words that a scanner or a numbering puts beside a number, and that name no card of the deck's own. */
const SAYS_NOTHING = /^(.|cards?|tarot|img|image|scan|pic|no|minors?|arcana|front|copy|final)$/;
/** Where a file has only a number, it is nearly always from a deck in Waite's order. */
const WAITE_ORDER: CardId[] = [
  ...MAJORS.map((card) => (card === "justice" ? "strength" : card === "strength" ? "justice" : card)),
  ...(["wands", "cups", "swords", "pentacles"] as const).flatMap((suit) =>
    RANKS.map((rank): CardId => `${rank}-of-${suit}`),
  ),
];

interface FileName {
  path: string;
  words: string[];
  folder: string[];
}

const numbersIn = (words: string[]): number[] => words.flatMap((word) => numberOf(word) ?? []);
const tellingWords = (words: string[]): string[] =>
  words.filter((word) => numberOf(word) === undefined && !isLinking(word) && !SAYS_NOTHING.test(word));

/** Without the deck's own name, which is whatever most of its files repeat. */
function fileNames(paths: string[]): FileName[] {
  const files = paths.map((path) => {
    const [name = "", folder = ""] = path
      .replace(/\.\w+$/, "")
      .split("/")
      .reverse();
    return { path, words: wordsOf(name), folder: wordsOf(folder) };
  });
  const isShared = (word: string) =>
    !SUIT_NAMES.has(word) &&
    files.filter(({ words }) => words.includes(word)).length > Math.max(RANKS.length, files.length / 2);
  const shared = [...new Set(files.flatMap(({ words }) => tellingWords(words)))].filter(isShared);
  return files.map((file) => ({
    ...file,
    words: file.words.filter((word, at) => !shared.includes(word) || file.words.indexOf(word) < at),
  }));
}

/** "Art" alone is Temperance, but "art 05" is somebody's fifth picture. */
function majorIn(words: string[]): CardId | undefined {
  const [only = "", ...others] = tellingWords(words);
  const doubtful = others.length === 0 ? MAJOR_NAMES.get(only) : undefined;
  const fits = doubtful && numbersIn(words).every((number) => WAITE_ORDER[number] === doubtful);
  return named(words, MAJOR_NAMES) ?? (fits ? doubtful : undefined);
}

/** "w05", "10c". */
const suitByInitial = (words: string[]): Suit | undefined =>
  words.length === 2 ? SUITS.find((suit) => words.includes(suit.charAt(0))) : undefined;

/** The rank and suit of "2 of Wands" or "Re di Coppe", whatever else the name holds. */
function linkedMinor(words: string[]): [Rank, Suit] | undefined {
  for (const [at, word] of words.entries()) {
    const before = words[at - 1] ?? "";
    const rank = RANK_NAMES.get(before) ?? RANKS[(numberOf(before) ?? 0) - 1];
    const suit = SUIT_NAMES.get(words[at + 1] ?? "");
    if (isLinking(word) && rank && suit) return [rank, suit];
  }
  return undefined;
}

function cardByName({ words, folder }: FileName): CardId | undefined {
  const linked = linkedMinor(words);
  if (linked) return `${linked[0]}-of-${linked[1]}`;
  const major = majorIn(words);
  const implied = major ? undefined : (suitByInitial(words) ?? named(folder, SUIT_NAMES));
  const suit = named(words, SUIT_NAMES) ?? implied;
  const ranks = numbersIn(words).flatMap((number) => RANKS[number - 1] ?? []);
  const rank = named(words, RANK_NAMES) ?? ranks.at(-1);
  return suit && rank ? `${rank}-of-${suit}` : major;
}

function cardByNumber({ words }: FileName, first: number): CardId | undefined {
  const place = (numbersIn(words).at(-1) ?? -1) - first;
  // Decks rename their majors, but a title past the last of them is a card of the deck's own.
  const isExtra = place >= MAJORS.length && tellingWords(words).length > 0;
  return isExtra || words.some((word) => NOT_A_FACE.test(word)) ? undefined : WAITE_ORDER[place];
}

/** In the Thoth deck, which has Princes and no Kings, the Knight is the king. */
function cardsByName(files: FileName[]): (CardId | undefined)[] {
  const found = files.map(cardByName);
  const princes = files.map(({ words }, at) => found[at]?.startsWith("knight-") && words.some(isPrince));
  const hasKings = files.some(
    ({ words }, at) =>
      found[at]?.startsWith("king-") && words.some((word) => RANK_NAMES.get(word) === "king"),
  );
  if (!princes.includes(true) || hasKings) return found;
  return found.map((card, at) => (princes[at] ? card : (card?.replace(/^knight-/, "king-") as CardId)));
}

/** The path for each card that one is found for. A name counts before a bare number, then the first path. */
export function matchCards(paths: string[]): Map<CardId, string> {
  const matches = new Map<CardId, string>();
  const offer = (card: CardId | undefined, path: string) =>
    card && !matches.has(card) && matches.set(card, path);
  const files = fileNames(paths);
  const byName = cardsByName(files);
  for (const [at, { path }] of files.entries()) offer(byName[at], path);
  // A whole deck that is numbered to 78 starts from 1.
  const first = paths.some((path) => /(^|\D)78\.\w+$/.test(path)) ? 1 : 0;
  for (const file of files.filter((_, at) => !byName[at])) offer(cardByNumber(file, first), file.path);
  return matches;
}

/** "The Ace of Stars" and "stars_01" have the same. Letters of any script count. */
const plainWords = (name: string): string[] =>
  (
    searchForm(name.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2"))
      .toLowerCase()
      .match(/\p{L}+|\d+/gu) ?? []
  )
    .filter((word) => !isLinking(word))
    .map((word) => RANKS[Number(word) - 1] ?? word);

/** A new card takes the file that has its id, or else all the words of its name and the fewest others. */
export function matchAllCards(paths: string[], added: { card: string; name: string }[]): Map<string, string> {
  const standard = cardsByName(fileNames(paths));
  const files = paths.map((path, at) => {
    const stem = path.replace(/^.*\/|\.\w+$/g, "");
    return { path, stem, words: plainWords(stem), standard: standard[at] };
  });
  const matches = new Map<string, string>();
  const isFree = (path: string) => ![...matches.values()].includes(path);
  for (const { card, name } of [...added].sort((a, b) => b.name.length - a.name.length)) {
    const words = plainWords(name);
    // "The Star Child" may look like the Star, but "The King" must leave the King of Cups alone.
    const lookalike = cardByName({ path: name, words: wordsOf(name), folder: [] });
    const fits = (file: (typeof files)[number]) =>
      words.length > 0 &&
      words.every((word) => file.words.includes(word)) &&
      (!file.standard || file.standard === lookalike);
    const [best] = files
      .filter((file) => isFree(file.path) && (file.stem === card || fits(file)))
      .sort((a, b) => a.words.length - b.words.length);
    if (best) matches.set(card, best.path);
  }
  return new Map([...matchCards(paths.filter(isFree)), ...matches]);
}
