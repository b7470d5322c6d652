import type { Spell } from "@/protocol";
import { capitalised } from "@/ui/words";

const ORDINALS = ["", "1st", "2nd", "3rd"];

/** "Cantrip", "3rd". */
export const levelName = (level: number): string =>
  level === 0 ? "Cantrip" : (ORDINALS[level] ?? `${level}th`);

/** "3rd-level conjuration", "Evocation cantrip"; "Homebrew" for a spell that has only a name. */
export function spellKind({ level, school }: Pick<Spell, "level" | "school">): string {
  if (level === undefined) return capitalised(school || "homebrew");
  if (level === 0) return capitalised(`${school} cantrip`.trim());
  return `${levelName(level)}-level ${school || "spell"}`;
}

/** "3rd-level conjuration · 120 feet · Up to 10 minutes · concentration". */
export const spellLine = (spell: Spell): string =>
  [spellKind(spell), spell.range, spell.duration, spell.concentration && "concentration"]
    .filter(Boolean)
    .join(" · ");
