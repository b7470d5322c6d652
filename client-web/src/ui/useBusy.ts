import { useSignal } from "@preact/signals";
import { tapActed } from "@/browser/taps";

/** Runs one action at a time, however long it takes. */
export function useBusy(): [busy: boolean, run: (action: () => unknown) => void] {
  const busy = useSignal(false);
  function run(action: () => unknown) {
    if (busy.peek()) return;
    const result = action();
    if (!(result instanceof Promise)) return;
    tapActed();
    busy.value = true;
    result.finally(() => {
      busy.value = false;
    });
  }
  return [busy.value, run];
}
