import { NumberField } from "@/forms/fields";
import { limits } from "@/protocol/constants";

interface Figures {
  dc?: number;
  level?: number;
}

export function CasterFigures({ value, onChange }: { value: Figures; onChange: (part: Figures) => void }) {
  return (
    <details class="small">
      <summary>The caster's figures</summary>
      <div class="columns">
        <NumberField
          label="Save DC"
          hint="The attack bonus is 8 less."
          placeholder="13"
          min={1}
          max={limits.spell_dc}
          value={value.dc ?? null}
          onChange={(dc) => onChange({ dc: dc ?? undefined })}
        />
        <NumberField
          label="Caster level"
          placeholder="5"
          min={1}
          max={limits.level}
          value={value.level ?? null}
          onChange={(level) => onChange({ level: level ?? undefined })}
        />
      </div>
    </details>
  );
}
