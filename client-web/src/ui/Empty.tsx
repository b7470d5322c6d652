import type { ComponentChildren } from "preact";
import { Icon } from "./Icon";

interface Props {
  icon?: string;
  title: string;
  /** What to do next. */
  text?: string;
  children?: ComponentChildren;
}

export function Empty({ icon, title, text, children }: Props) {
  return (
    <div class="stack empty">
      {icon && <Icon of={icon} />}
      <h2>{title}</h2>
      {text && <p class="muted">{text}</p>}
      {children}
    </div>
  );
}
