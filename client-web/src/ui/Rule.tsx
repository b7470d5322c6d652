import type { ComponentChildren } from "preact";
import "./rule.css";

/** Marks a sentence as Asterism's ruling, where the published rules are silent. */
export function Ruling({ children }: { children: ComponentChildren }) {
  return (
    <span>
      {children}
      <span class="ruling-mark" role="img" aria-label=" (our ruling)" title="Our ruling, not the author's">
        †
      </span>{" "}
    </span>
  );
}

/** A rule, folded away beside the control that it governs. */
export function RuleNote({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <details class="rule-note small">
      <summary>{title}</summary>
      <div class="stack">
        {children}
        <p class="muted rule-legend">† Our ruling, where the published rules are silent.</p>
      </div>
    </details>
  );
}
