import { EdgeChoice } from "@/forms/EdgeChoice";
import { Stepper } from "@/forms/Stepper";
import type { Edge } from "@/protocol";
import { limits } from "@/protocol/constants";
import { signed } from "@/ui/words";

export interface Adjustment {
  modifier?: number;
  edge?: Edge;
}

interface Props {
  value: Adjustment;
  onChange: (value: Adjustment) => void;
}

export function Adjustments({ value: { modifier = 0, edge }, onChange }: Props) {
  return (
    <div class="test-adjustments">
      <Stepper
        label="Modifier"
        value={modifier}
        min={-limits.modifier}
        max={limits.modifier}
        format={signed}
        onChange={(changed) => onChange({ modifier: changed, edge })}
      />
      <EdgeChoice label="Draw" value={edge} onChange={(changed) => onChange({ modifier, edge: changed })} />
    </div>
  );
}

/** Folded away, since most tests have none. */
export function FloorField({ value = 0, onChange }: { value?: number; onChange: (floor?: number) => void }) {
  return (
    <details class="small">
      <summary>{value ? `A floor of ${value}` : "Add a floor"}</summary>
      <Stepper
        label="Floor"
        hint="A card at or under it fails, unless it is the Fool or equals the target."
        value={value}
        min={0}
        max={limits.card_value}
        format={(floor) => String(floor || "None")}
        onChange={(floor) => onChange(floor || undefined)}
      />
    </details>
  );
}
