import type { Spell } from "@/protocol";
import { spellLine } from "@/spells/describe";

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
