// The words of a picture's file name, and those among them that name cards.
import { MAJORS, RANKS, SUITS } from "@/cards/deck";
import { cards } from "@/protocol/constants";
import { searchForm } from "@/ui/search";

/** Aliases that a deck's title would be taken for. They count only where nothing else can be meant. */
const DOUBTFUL = /^(re|art|kunst|angel|stones?|mother|father|daughter|son|un|due|ori)$/;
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
const LINKING = new Set(cards.linking_words.split("|"));
const ROMAN = "0 i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx xxi".split(" ");
const SIZES = /\d+x\d+|@\d+x|\d+ ?(px|dpi)/g;
/** The marks of a later version or a copy, after the character before them: Safari 16 cannot look behind. */
const MARKS = /\(\d+\)$|(^|[^a-z])((v|ver|rev|final|draft|edit|alt|(version|copy)[ _-]?)\d+(\.\d+)?)+/g;

/** Each id under all its names, in lower case and without accents or spaces. An initial is no name. */
function namesOf<Id extends string>(ids: readonly Id[], aliases: string[], endings = [""]): Map<string, Id> {
  const entries = ids.flatMap((id, at) => {
    const others = aliases[at]?.split("|").filter((name) => name.length > 1) ?? [];
    const names = [id.replaceAll("-", ""), SHORT[id] ?? id];
    return [...names, ...endings.flatMap((ending) => others.map((name) => name + ending))].map(
      (name) => [name, id] as const,
    );
  });
  return new Map(entries);
}

export const MAJOR_NAMES = namesOf(MAJORS, cards.major_aliases);
export const SUIT_NAMES = namesOf(SUITS, cards.suit_aliases, ["", "s"]);
export const RANK_NAMES = namesOf(RANKS, cards.rank_aliases);
export const isPrince = (word: string): boolean => cards.prince_aliases.split("|").includes(word);
export const isLinking = (word: string): boolean => LINKING.has(word);

/** "TheHighPriestess02" and "l'Étoile" as words. Joined-up ids such as "aceofcups" are parted too. */
export const wordsOf = (text: string): string[] =>
  searchForm(text.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").replace(/['’]/g, " "))
    .toLowerCase()
    .replaceAll("æ", "ae")
    .replace(SIZES, " ")
    .replace(MARKS, "$1 ")
    .replace(/\bthe(?=[a-z]{3})|of(?=cups|wands|swords|pent|coins|fortune)/g, " ")
    .replace(/\b(cu|wa|sw|pe)(?=(ac|pa|kn|qu|ki)\b)/, "$1 ")
    .match(/[a-z]+|\d+/g) ?? [];

/** The last one named, since a deck's own name tends to come first; and there the longest name. */
export function named<Id>(allWords: string[], names: Map<string, Id>): Id | undefined {
  const words = allWords.filter((word) => !isLinking(word));
  return words
    .flatMap((_, at) => [1, 2, 3].map((length) => words.slice(Math.max(0, at + 1 - length), at + 1).join("")))
    .reverse()
    .map((phrase) => (DOUBTFUL.test(phrase) ? undefined : names.get(phrase)))
    .find(Boolean);
}

export function numberOf(word: string): number | undefined {
  const number = /^\d+$/.test(word) ? Number(word) : ROMAN.indexOf(word);
  return number >= 0 ? number : undefined;
}
