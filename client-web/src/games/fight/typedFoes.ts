// What a DM means by "3 goblins".
import { searchForm } from "@/ui/search";

const PLURALS = [
  [/S$/, ""],
  [/ES$/, ""],
  [/IES$/, "Y"],
  [/VES$/, "F"],
] as const;

/** "3 goblins", "3x goblin" and "goblin x3" all ask for three. */
export function readFoes(typed: string): { count: number; name: string } {
  const text = typed.normalize("NFKC").trim();
  const before = /^(?<count>\d+)(?:\s*[x×*]\s+|\s*[×*]|\s+|$)(?<name>.*)$/i.exec(text);
  const after = /^(?<name>.+?)(?:\s+x|\s*[×*])\s*(?<count>\d+)$/i.exec(text);
  const { count = "1", name = text } = (before ?? after)?.groups ?? {};
  return { count: Number(count), name: name.trim() };
}

function singulars(name: string): string[] {
  const typed = searchForm(name);
  return [typed, ...PLURALS.map(([plural, singular]) => typed.replace(plural, singular))].filter(Boolean);
}

/** The one that is meant, with or without its form: "werewolf" for "Werewolf, Human Form". */
export function monsterCalled<Monster extends { name: string }>(monsters: Monster[], name: string) {
  const forms = singulars(name);
  const called = (shorten: (name: string) => string) =>
    monsters.find((monster) => forms.includes(searchForm(shorten(monster.name))));
  return called((whole) => whole) ?? called((whole) => whole.replace(/\s*[,(/].*/, ""));
}

/** Those in which each typed word begins a word, the shortest first. */
export function monstersLike<Monster extends { name: string }>(monsters: Monster[], name: string): Monster[] {
  const wordsOf = (text: string) => text.split(/[^\p{L}\p{N}]+/u).filter(Boolean);
  const sought = singulars(name)
    .map(wordsOf)
    .filter((words) => words.length > 0);
  return monsters
    .filter((monster) => {
      const words = wordsOf(searchForm(monster.name));
      return sought.some((starts) => starts.every((start) => words.some((word) => word.startsWith(start))));
    })
    .sort((one, other) => one.name.length - other.name.length);
}
