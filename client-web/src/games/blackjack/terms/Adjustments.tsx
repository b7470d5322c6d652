import { Choice } from "@/forms/Choice";
import { Stepper } from "@/forms/Stepper";
import type { Edge } from "@/protocol";
import { limits } from "@/protocol/constants";
import { signed } from "@/ui/words";

export interface Adjustment {
  modifier?: number;
  edge?: Edge;
}

const EDGES = [
  { value: "disadvantage", label: "Disadvantage" },
  { value: "none", label: "Plain" },
  { value: "advantage", label: "Advantage" },
] as const;

export function EdgeChoice({ value, onChange }: { value?: Edge; onChange: (edge?: Edge) => void }) {
  return (
    <Choice
      label="Draw"
      options={EDGES}
      value={value ?? "none"}
      onChange={(edge) => onChange(edge === "none" ? undefined : edge)}
    />
  );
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
      <EdgeChoice value={edge} onChange={(changed) => onChange({ modifier, edge: changed })} />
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
