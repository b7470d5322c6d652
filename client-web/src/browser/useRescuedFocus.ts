import { useEffect, useRef } from "preact/hooks";
import { isFocusAdrift } from "./focus";

/**
 * When one step replaces another, the control that had the focus goes with it. This hands the focus to
 * the element given the ref, so that a keyboard or screen reader carries on from there.
 */
export function useRescuedFocus<Target extends HTMLElement>(step: unknown, options?: FocusOptions) {
  const target = useRef<Target>(null);
  useEffect(() => {
    if (document.hasFocus() && isFocusAdrift()) target.current?.focus(options);
  }, [step]);
  return target;
}
