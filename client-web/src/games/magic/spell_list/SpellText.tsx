import { spellLine } from "@/games/magic/spells/describe";
import type { Spell } from "@/protocol";
import "./entry.dm.css";

export function SpellText({ spell }: { spell: Spell }) {
  return (
    <>
      <p class="muted small">{spellLine(spell)}</p>
      {spell.digest && (
        <p class="entry-digest" dir="auto">
          {spell.digest}
        </p>
      )}
    </>
  );
}
