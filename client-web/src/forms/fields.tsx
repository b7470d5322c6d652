import type { ComponentChildren } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { useBusy } from "@/ui/useBusy";
import { TextInput } from "./TextInput";
import { useAsked } from "./useAsked";
import { wholeNumber } from "./wholeNumber";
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
  verbatim?: boolean;
  /** More than one row makes it a text area. */
  rows?: number;
}

export function TextField({ label, hint, ...rest }: TextProps) {
  return (
    <Field label={label} hint={hint}>
      {(wiring) => <TextInput {...wiring} {...rest} />}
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

/**
 * What is typed stays as it is typed. The value is null unless that is a whole number within the bounds; any
 * other text is refused, and keeps the form from being sent.
 */
export function NumberField({ label, hint, value, onChange, min, max, ...rest }: NumberProps) {
  const [typed, setTyped] = useState<{ text: string } | null>(null);
  // The text gives way to a value that changes without it, as when the form is cleared.
  const last = useRef({ typed, value, outdated: false });
  const outdated = typed === last.current.typed && (last.current.outdated || value !== last.current.value);
  last.current = { typed, value, outdated };
  const text = typed && !outdated ? typed.text : String(value ?? "");

  function read(text: string): number | null {
    const number = wholeNumber(text);
    return number !== null && number >= min && number <= max ? number : null;
  }

  function type(text: string) {
    setTyped({ text });
    onChange(read(text));
  }

  const refused = read(text) === null && (rest.required ? text : text.trim()) !== "";
  return (
    <Field label={label} hint={hint}>
      {(wiring) => (
        <TextInput
          // A phone's number pad may have no minus.
          inputMode={min < 0 ? undefined : "numeric"}
          value={text}
          onChange={type}
          fault={refused && `Type a whole number from ${min} to ${max.toLocaleString("en")}.`}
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
