import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { useBusy } from "@/ui/useBusy";
import { useAsked } from "./useAsked";
import "./fields.css";

export interface FieldProps<Value> {
  label: string;
  /** A one-line explanation. */
  hint?: ComponentChildren;
  value: Value;
  onChange: (value: Value) => unknown;
}

interface Wiring {
  id: string;
  "aria-describedby": string | undefined;
}

interface FrameProps {
  label: string;
  hint?: ComponentChildren;
  children: (wiring: Wiring) => ComponentChildren;
}

/** A label and a hint around any control. */
export function Field({ label, hint, children }: FrameProps) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children({ id, "aria-describedby": hint ? `${id}-hint` : undefined })}
      {hint && (
        <p id={`${id}-hint`} class="muted small">
          {hint}
        </p>
      )}
    </div>
  );
}

interface TextProps extends FieldProps<string> {
  placeholder?: string;
  maxLength?: number;
  required?: boolean;
  autofocus?: boolean;
  /** More than one row makes it a text area. */
  rows?: number;
}

export function TextField({ label, hint, onChange, rows, ...rest }: TextProps) {
  const input = (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value);
  return (
    <Field label={label} hint={hint}>
      {(wiring) =>
        rows ? (
          <textarea class="input" dir="auto" rows={rows} onInput={input} {...wiring} {...rest} />
        ) : (
          <input class="input" dir="auto" autocomplete="off" onInput={input} {...wiring} {...rest} />
        )
      }
    </Field>
  );
}

interface NumberProps extends FieldProps<number | null> {
  min: number;
  max: number;
  placeholder?: string;
  required?: boolean;
  autofocus?: boolean;
}

/** The value is null while the field is empty. */
export function NumberField({ label, hint, value, onChange, ...rest }: NumberProps) {
  return (
    <Field label={label} hint={hint}>
      {(wiring) => (
        <input
          class="input"
          type="number"
          inputMode={rest.min < 0 ? undefined : "numeric"}
          value={value ?? ""}
          onInput={({ currentTarget: { valueAsNumber } }) =>
            onChange(Number.isNaN(valueAsNumber) ? null : valueAsNumber)
          }
          {...wiring}
          {...rest}
        />
      )}
    </Field>
  );
}

export interface Option<Value> {
  value: Value;
  label: string;
  hint?: string;
}

export function SelectField<Value extends string>(
  props: FieldProps<Value> & { options: readonly Option<Value>[] },
) {
  const { label, hint, value, options } = props;
  const onChange = useAsked(props.onChange);
  return (
    <Field label={label} hint={hint}>
      {(wiring) => (
        <select
          class="input"
          value={value}
          onChange={(event) => onChange(event.currentTarget.value as Value)}
          {...wiring}
        >
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function Checkbox(props: FieldProps<boolean>) {
  const { label, hint, value } = props;
  const onChange = useAsked(props.onChange);
  return (
    <label class="checkbox">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span>
        {label}
        {hint && <span class="muted small"> {hint}</span>}
      </span>
    </label>
  );
}

/** A form that submits on Enter, once at a time, after the browser has checked its fields. */
export function Form({ onSubmit, children }: { onSubmit: () => unknown; children: ComponentChildren }) {
  const [busy, run] = useBusy();
  function submit(event: Event) {
    event.preventDefault();
    event.stopPropagation();
    run(onSubmit);
  }
  return (
    <form class="stack" aria-busy={busy} onSubmit={submit}>
      {children}
    </form>
  );
}
