import { NewMark, WaitingMark } from "@/ui/WaitingMark";
import type { Option } from "./fields";
import "./fields.css";

interface Props<Value> {
  label: string;
  options: readonly (Option<Value> & { waiting?: boolean; hasNew?: boolean })[];
  value: Value;
  onChange: (value: Value) => void;
}

/** Switches between the parts of one page. */
export function Tabs<Value extends string>({ label, options, value, onChange }: Props<Value>) {
  return (
    <fieldset class="tabs" aria-label={label}>
      {options.map((option) => (
        <button
          key={option.value}
          type="button"
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value)}
        >
          {option.label}{" "}
          {option.value !== value && (option.waiting ? <WaitingMark /> : option.hasNew && <NewMark />)}
        </button>
      ))}
    </fieldset>
  );
}
