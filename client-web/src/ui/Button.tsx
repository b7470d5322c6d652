import type { ComponentChildren } from "preact";
import { classes } from "./classes";
import { Icon } from "./Icon";
import { toast } from "./notices";
import { useBusy } from "./useBusy";
import "./button.css";

export interface ButtonProps {
  /** "gold" is the one next step on a screen. */
  kind?: "gold" | "plain" | "quiet" | "danger" | "chip";
  /** Why the button is off. It stays focusable and gives this reason; a wide one also prints it. */
  off?: string | false | null;
  /** The stakes, beside the label: "Wisdom +3 against DC 18 · 30%". */
  detail?: ComponentChildren;
  wide?: boolean;
  icon?: string;
  /** The name for a screen reader, where the visible words are not enough. */
  label?: string;
  pressed?: boolean;
  submit?: boolean;
  /** While a returned promise is pending, further taps are ignored. */
  onClick?: () => unknown;
  children?: ComponentChildren;
}

export function Button(props: ButtonProps) {
  const { kind = "plain", off, wide, icon, label, pressed, submit, onClick, children } = props;
  const [busy, run] = useBusy();
  const detail = wide && off ? off : props.detail;

  function click(event: MouseEvent) {
    if (off) {
      event.preventDefault();
      toast(off);
    } else if (onClick) {
      run(onClick);
    }
  }

  return (
    <button
      type={submit ? "submit" : "button"}
      class={classes("button", `button-${kind}`, wide && "button-wide", busy && "button-busy")}
      aria-disabled={off ? true : undefined}
      aria-label={label}
      aria-pressed={pressed}
      title={off || undefined}
      onClick={click}
    >
      {icon && <Icon of={icon} />}
      {children && <span>{children}</span>}
      {detail && <span class="button-detail"> {detail}</span>}
    </button>
  );
}
