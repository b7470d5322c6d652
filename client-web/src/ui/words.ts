export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

/** "1 card", "3 cards"; "1 hit die", "2 hit dice". */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

/** "Maggie, Oswin and Pell". */
export const listed = (items: string[]): string => new Intl.ListFormat("en-GB").format(items);

const MOST_NAMED = 8;

/** "Loot: a, b and 3 more.", with each item once; or no line at all, if there is none. */
export function lineOf(heading: string, items: string[]): string[] {
  const all = [...new Set(items)];
  const named =
    all.length > MOST_NAMED ? [...all.slice(0, MOST_NAMED - 1), `${all.length - MOST_NAMED + 1} more`] : all;
  return all.length > 0 ? [`${heading}: ${listed(named)}.`] : [];
}

/** A sentence as an item of a list. */
export const clause = ({ text }: { text: string }): string => text.replace(/\.$/, "");

/** A chance from 0 to 1, never rounded to a certainty that it is not. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  return `${chance > 0 && chance < 1 ? Math.min(99, Math.max(1, rounded)) : rounded}%`;
}

const ABILITIES = new Map([
  ["str", "Strength"],
  ["dex", "Dexterity"],
  ["con", "Constitution"],
  ["int", "Intelligence"],
  ["wis", "Wisdom"],
  ["cha", "Charisma"],
]);

/** The six usual attributes are spelled out; a campaign's own are shown as named, and any as renamed. */
export const attributeTitle = (attribute: string, renamed: Record<string, string> = {}): string =>
  capitalised(new Map(Object.entries(renamed)).get(attribute) ?? ABILITIES.get(attribute) ?? attribute);
