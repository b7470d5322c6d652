import { useSignal } from "@preact/signals";
import { draft } from "@/browser/drafts";

const same = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/**
 * A form over something that others may change meanwhile. It keeps only what was changed in it, so every other
 * field follows `current`, and saving cannot put an old value back. With a `name`, the edits outlive the form.
 */
export function useEdits<Fields extends object>(current: Fields, name?: string) {
  const unnamed = useSignal<Partial<Fields>>({});
  const kept = name ? draft<Partial<Fields>>(`edits/${name}`, {}) : unnamed;
  const edits = kept.value;
  return {
    /** What the form shows; and what it sends, where a command takes the whole thing. */
    values: { ...current, ...edits } as Fields,
    /** What it sends, where a command takes each field or leaves it alone. */
    edits,
    edited: Object.keys(edits).length > 0,
    change(part: Partial<Fields>): void {
      const all = Object.entries({ ...kept.peek(), ...part });
      const changed = all.filter(([field, value]) => !same(value, current[field as keyof Fields]));
      kept.value = Object.fromEntries(changed) as Partial<Fields>;
    },
    discard(): void {
      kept.value = {};
    },
  };
}
