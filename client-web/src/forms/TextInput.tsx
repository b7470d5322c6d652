import type { InputHTMLAttributes } from "preact";
import { useId } from "preact/hooks";
import { counted } from "@/ui/words";
import "./fields.css";

type Passed = Pick<
  InputHTMLAttributes<HTMLInputElement>,
  "id" | "placeholder" | "required" | "autofocus" | "inputMode" | "enterKeyHint" | "aria-label"
>;

interface Props extends Passed {
  value: string;
  onChange: (value: string) => unknown;
  /** More can be typed or pasted, and then shortened: the browser's own limit would cut it in silence. */
  maxLength?: number;
  /** Why this text will not do. It is shown, and keeps the form from being sent. */
  fault?: string | false;
  /** Makes it a text area. */
  rows?: number;
  /** For shorthand, which a phone must not correct. */
  verbatim?: boolean;
  onKeyDown?: (event: KeyboardEvent) => void;
  /** The id of a list of suggestions. */
  list?: string;
  "aria-describedby"?: string;
}

/** Counts as the server does: by code points, without the space at either end. */
function excess(text: string, most = Infinity): string | false {
  const over = [...text.trim()].length - most;
  return over > 0 && `That is ${counted(over, "character")} too long: ${most.toLocaleString("en")} fit.`;
}

/** The box under every field that is typed in. It never changes what was typed. */
export function TextInput({ onChange, maxLength, fault: given, rows, list, verbatim, ...rest }: Props) {
  const faultId = useId();
  const fault = given || excess(rest.value, maxLength);
  const shared = {
    ...rest,
    ...(verbatim && { spellcheck: false, autocorrect: "off", autocapitalize: "none" as const }),
    class: "input",
    dir: "auto" as const,
    "aria-invalid": fault ? true : undefined,
    "aria-describedby": fault ? faultId : rest["aria-describedby"],
    ref: (box: HTMLInputElement | HTMLTextAreaElement | null) => box?.setCustomValidity(fault || ""),
    onInput: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
  };
  return (
    <>
      {rows ? <textarea rows={rows} {...shared} /> : <input autocomplete="off" list={list} {...shared} />}
      {fault && (
        <p id={faultId} class="input-fault bad small">
          {fault}
        </p>
      )}
    </>
  );
}
