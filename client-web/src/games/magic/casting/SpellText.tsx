import { spellLine } from "@/games/magic/spells/describe";
import type { Cast, Character, Spell } from "@/protocol";
import { signed } from "@/ui/words";

interface Props {
  spell: Spell;
  cast: Cast;
  caster: Character;
  discovery?: boolean;
}

/** A spell's name, and enough to resolve it without a book. */
export function SpellText({ spell, cast: { figures, would_end }, caster, discovery }: Props) {
  return (
    <div class="stack tight centred">
      <h3 class="spell-name">{spell.name}</h3>
      <p class="muted small">
        {spellLine(spell)} {discovery && <span class="tag gold">new discovery</span>}
      </p>
      <SpellEffect digest={spell.digest} caster={figures ? undefined : caster} />
      {figures && <p class="gold small">{figures}.</p>}
      {would_end && <p class="bad">It needs concentration, so letting it go ends {would_end}.</p>}
    </div>
  );
}

export function SpellEffect({ digest, caster }: { digest?: string; caster?: Character }) {
  return (
    <>
      {digest && <p class="spell-digest">{digest}</p>}
      {caster && (
        <p class="muted small">
          Save DC {caster.save_dc} · spell attack {signed(caster.attack_bonus)}
        </p>
      )}
    </>
  );
}
