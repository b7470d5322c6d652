// Counts of what this seat has been sent, by which an answer to a query is known to be out of date.
import { computed, signal } from "@preact/signals";
import type { GameEvent, Topic } from "@/protocol";

/** Anything may have been missed before a welcome. */
export const welcomes = signal(0);

const byTopic = signal<Partial<Record<Topic, number>>>({});

/** An update with no news has no topic of its own, and counts as the table's. */
export function countUpdate(events: GameEvent[]): void {
  const counts = { ...byTopic.peek() };
  for (const topic of events.length > 0 ? events.map((event) => event.topic) : (["table"] as const))
    counts[topic] = (counts[topic] ?? 0) + 1;
  byTopic.value = counts;
}

/** Rises with news of these topics, or of the table, which takes in undos, settings and characters. */
export const revisionOf = (matters: (topic: Topic) => boolean) =>
  computed(() =>
    Object.entries(byTopic.value).reduce(
      (sum, [topic, count]) => (topic === "table" || matters(topic as Topic) ? sum + count : sum),
      0,
    ),
  );
