import { useId } from "preact/hooks";
import type { FieldProps, Option } from "./fields";
import { useAsked } from "./useAsked";
import "./fields.css";

interface Props<Value> extends Omit<FieldProps<Value>, "value"> {
  value: Value | null;
  options: readonly Option<Value>[];
  /** Tiles show every option's hint; segments, the default, show only the chosen one's. */
  tiles?: boolean;
}

/** One of a few, all in sight. */
export function Choice<Value extends string | number>(props: Props<Value>) {
  const { label, value, options, tiles } = props;
  const onChange = useAsked(props.onChange);
  const name = useId();
  const hint = (!tiles && options.find((option) => option.value === value)?.hint) || props.hint;
  return (
    <fieldset class="field" aria-describedby={hint ? name : undefined}>
      <legend>{label}</legend>
      <div class={tiles ? "choice choice-tiles" : "choice"}>
        {options.map((option) => (
          <label key={option.value}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            <span>{option.label}</span>
            {tiles && option.hint && <span class="muted small"> {option.hint}</span>}
          </label>
        ))}
      </div>
      {hint && (
        <p id={name} class="muted small">
          {hint}
        </p>
      )}
    </fieldset>
  );
}
