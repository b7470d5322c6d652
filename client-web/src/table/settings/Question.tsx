import type { ComponentChildren } from "preact";
import "./settings.dm.css";

interface Props {
  /** As a DM would ask it. */
  asked: string;
  /** What is inside, so that nobody opens each to find a setting. */
  covers: string;
  /** Only what most tables must decide starts open. */
  open?: boolean;
  children: ComponentChildren;
}

/** The settings that answer one question. */
export function Question({ asked, covers, open, children }: Props) {
  return (
    <details class="panel question" open={open} aria-label={asked}>
      <summary>
        <span class="question-asked">{asked}</span> <span class="small">{covers}</span>
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}
