// Back closes the topmost dialog, and leaves the page under it alone. For that, a dialog stands on a second
// history entry for the same address. The entry stays when the dialog closes, since taking it off is
// asynchronous and would race with a link in the dialog; Back then passes over it.
import { useLayoutEffect, useRef } from "preact/hooks";

const PAGE = "page";
const DIALOG = "dialog";

/** The topmost last. */
let closers: (() => void)[] = [];
let address = location.href;

function addEntry(): void {
  address = location.href;
  if (history.state === DIALOG) return;
  history.replaceState(PAGE, "");
  history.pushState(DIALOG, "");
}

addEventListener("popstate", ({ state }) => {
  const leftEntry = state === PAGE && location.href === address;
  address = location.href;
  if (!leftEntry) return;
  const close = closers.at(-1);
  if (!close) return history.back();
  // For the dialog below this one, or this one if it will not close.
  addEntry();
  close();
});

/** For as long as the component is shown, Back calls `close`. */
export function useBackCloses(close: () => void): void {
  const latest = useRef(close);
  latest.current = close;
  useLayoutEffect(() => {
    const closer = () => latest.current();
    closers.push(closer);
    addEntry();
    return () => {
      closers = closers.filter((other) => other !== closer);
    };
  }, []);
}
