// What has lately happened, as far as this seat may know. It is the chronicle's newest page, so it is the
// same whether this tab heard it happen, slept through it, or has just been opened.
import { computed } from "@preact/signals";
import type { EventOf, GameEvent } from "@/protocol";
import { limits } from "@/protocol/constants";
import { stepOf, Timeline } from "./timeline";

export const timeline = new Timeline({ type: "chronicle" });

/** The latest events that no undo has taken back, newest first. */
export const news = computed((): GameEvent[] => {
  const events = timeline.lines.value?.events.slice(0, limits.page) ?? [];
  // An undo reaches back to the start of its step.
  const undone = new Set<string>();
  return events.filter((event, at) => {
    if (event.type === "undone") undone.add(event.step);
    if (undone.size === 0) return true;
    const older = events[at + 1];
    if (!older || stepOf(older) !== stepOf(event)) undone.delete(stepOf(event));
    return false;
  });
});

/** The newest event of this type that still stands, and that passes the test. */
export const latest = <Type extends GameEvent["type"]>(
  type: Type,
  test: (event: EventOf<Type>) => boolean = () => true,
): EventOf<Type> | undefined =>
  news.value.find((event): event is EventOf<Type> => event.type === type && test(event as EventOf<Type>));

/** What has happened after one of the `news`, newest first. */
export const since = (event: GameEvent): GameEvent[] => news.value.slice(0, news.value.indexOf(event));
