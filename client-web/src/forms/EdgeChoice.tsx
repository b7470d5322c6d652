import type { Edge } from "@/protocol";
import { Choice } from "./Choice";

const EDGES = [
  { value: "disadvantage", label: "Disadvantage" },
  { value: "none", label: "Plain" },
  { value: "advantage", label: "Advantage" },
] as const;

interface Props {
  label: string;
  value?: Edge;
  onChange: (edge?: Edge) => void;
}

export function EdgeChoice({ label, value, onChange }: Props) {
  return (
    <Choice
      label={label}
      options={EDGES}
      value={value ?? "none"}
      onChange={(edge) => onChange(edge === "none" ? undefined : edge)}
    />
  );
}
