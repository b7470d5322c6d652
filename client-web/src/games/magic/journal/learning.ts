import { signal } from "@preact/signals";
import { onEvent } from "@/store/events";

const TEACHING = /^(cast\.(revealed|ended)|npc\.|journal\.|lore\.)/;

/** Counts the events after which a journal or its lore may hold more. Queries watch it. */
export const lessons = signal(0);

onEvent(({ type }) => {
  if (TEACHING.test(type)) lessons.value++;
});
