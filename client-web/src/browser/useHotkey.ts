import { useLayoutEffect, useRef } from "preact/hooks";
import { preference } from "./drafts";

/** Someone who steers by voice must be able to turn these off. */
export const hotkeysOn = preference("hotkeys", true);

const isTyping = (target: EventTarget | null): boolean =>
  target instanceof Element &&
  target.matches("textarea, select, input:not([type=radio], [type=checkbox]), [contenteditable]");

/** A keyboard that types another alphabet still has the Latin letters printed on it, in their usual places. */
const letterOf = ({ key, code }: KeyboardEvent): string =>
  (/^[ -~]$/.test(key) ? key : code.replace(/^Key/, "")).toLowerCase();

/** Calls `action` when one letter is pressed outside a text field. Null switches it off. */
export function useHotkey(key: string, action: (() => unknown) | null): void {
  const latest = useRef(action);
  latest.current = action;
  // A plain effect runs after the paint, and would miss a key pressed as soon as its hint shows.
  useLayoutEffect(() => {
    function press(event: KeyboardEvent) {
      if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || isTyping(event.target)) return;
      if (hotkeysOn.peek() && letterOf(event) === key) latest.current?.();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [key]);
}
