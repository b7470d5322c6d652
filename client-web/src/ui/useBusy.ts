import { useSignal } from "@preact/signals";

/** Runs one action at a time, so that a double tap sends one command. */
export function useBusy(): [busy: boolean, run: (action: () => unknown) => void] {
  const busy = useSignal(false);
  function run(action: () => unknown) {
    if (busy.peek()) return;
    const result = action();
    if (!(result instanceof Promise)) return;
    busy.value = true;
    result.finally(() => {
      busy.value = false;
    });
  }
  return [busy.value, run];
}
