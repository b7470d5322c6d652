import { Choice } from "@/forms/Choice";
import type { Edge } from "@/protocol";

const EDGES = [
  { value: "disadvantage", label: "Disadvantage" },
  { value: "none", label: "Plain" },
  { value: "advantage", label: "Advantage" },
] as const;

export function EdgeChoice({ value, onChange }: { value?: Edge; onChange: (edge?: Edge) => void }) {
  return (
    <Choice
      label="The roll"
      options={EDGES}
      value={value ?? "none"}
      onChange={(edge) => onChange(edge === "none" ? undefined : edge)}
    />
  );
}
