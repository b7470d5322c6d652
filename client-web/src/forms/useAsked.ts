import { useState } from "preact/hooks";

/**
 * Wraps a control's `onChange`. A radio, checkbox or list shows a new choice at once, so if the change is
 * then refused or called off, the control is drawn again with the value that still holds.
 */
export function useAsked<Value>(onChange: (value: Value) => unknown): (value: Value) => Promise<void> {
  const [, setRound] = useState(0);
  return async (value) => {
    await onChange(value);
    setRound((last) => last + 1);
  };
}
