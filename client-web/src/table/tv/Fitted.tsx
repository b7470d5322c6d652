import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Nobody scrolls a TV, so what is too tall for its place is drawn smaller. */
export function Fitted({ children }: { children: ComponentChildren }) {
  const place = useRef<HTMLDivElement>(null);
  const content = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [outer, inner] = [place.current, content.current];
    if (!outer || !inner) return;
    const sizes = new ResizeObserver(() => {
      inner.style.scale = String(Math.min(1, outer.clientHeight / Math.max(1, inner.offsetHeight)));
    });
    sizes.observe(outer);
    sizes.observe(inner);
    return () => sizes.disconnect();
  }, []);
  return (
    <div ref={place} class="tv-fitted">
      <div ref={content} class="stack">
        {children}
      </div>
    </div>
  );
}
