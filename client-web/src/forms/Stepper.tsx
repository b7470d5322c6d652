import { Button } from "@/ui/Button";
import type { FieldProps } from "./fields";
import "./fields.css";

interface Props extends FieldProps<number> {
  min: number;
  max: number;
  format?: (value: number) => string;
}

/** A small number, changed without a keyboard. */
export function Stepper({ label, hint, value, onChange, min, max, format = String }: Props) {
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="stepper">
        <Button
          label={`${label}: one less`}
          off={value <= min && `${format(min)} is the least.`}
          onClick={() => onChange(value - 1)}
        >
          −
        </Button>
        <output>{format(value)}</output>
        <Button
          label={`${label}: one more`}
          off={value >= max && `${format(max)} is the most.`}
          onClick={() => onChange(value + 1)}
        >
          +
        </Button>
      </div>
      {hint && <p class="muted small">{hint}</p>}
    </fieldset>
  );
}
