import type { ComponentChildren } from "preact";

/** A titled column that scrolls by itself on a desktop. */
export function Column({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="column stack" aria-label={title} tabIndex={0}>
      <h2 class="eyebrow">{title}</h2>
      {children}
    </section>
  );
}
