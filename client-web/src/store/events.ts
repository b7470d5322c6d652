// Events as they happen, for a sound, a toast or an animation. A tab that was asleep has missed some, so
// nothing that stays on the screen may come from here: it comes from the view, `useQuery` or `news`.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { EventOf, GameEvent } from "@/protocol";

type Listener = (event: GameEvent) => void;

const listeners = new Set<Listener>();

/** Hears each event as it happens, after the view has changed. Returns the way to stop. */
export function onEvent(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function publish(events: GameEvent[]): void {
  for (const event of events) for (const listener of listeners) listener(event);
}

export const isEvent = <Type extends GameEvent["type"]>(
  event: GameEvent,
  type: Type,
): event is EventOf<Type> => event.type === type;

/** Hears events for as long as the component is shown. */
export function useEvents(listener: Listener): void {
  const latest = useRef(listener);
  latest.current = listener;
  // A plain effect runs after the paint, and would miss an event that comes before it.
  useLayoutEffect(() => onEvent((event) => latest.current(event)), []);
}
