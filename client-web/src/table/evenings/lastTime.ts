// Whether a seat has come back after a break, and to what.
import { computed, effect, signal } from "@preact/signals";
import type { EveningLines, EveningQuery } from "@/protocol";
import { limits } from "@/protocol/constants";
import { timeline } from "@/store/news";
import { query } from "@/store/queries";
import { welcomes } from "@/store/revisions";
import { pageInSight } from "@/store/unseen";
import { currentSeat, isDm, view } from "@/store/view";
import { storyTypes } from "./recap";

/** A reload, or a look at another app, is no break. */
const SHORTEST_BREAK_MS = 30 * 60_000;

const arrived = signal(Date.now());
let left = Date.now();
pageInSight.subscribe((inSight) => {
  if (!inSight) left = Date.now();
  else if (Date.now() - left > SHORTEST_BREAK_MS) arrived.value = Date.now();
});

/** All that happened later is tonight's. */
export const beforeTonight = computed(() => arrived.value - limits.silence_between_evenings);

/** Spares the server the search, where the chronicle's newest page rules an unread evening out. */
const mayHaveMissedOne = computed(() => {
  const lines = timeline.lines.value;
  if (!lines || !currentSeat.value) return false;
  const { caught_up } = view.bookmark;
  const newestOld = lines.events.find(({ at }) => at <= beforeTonight.value)?.at;
  return (newestOld ?? (lines.next ? beforeTonight.value : 0)) > caught_up;
});

const found = signal<{ asked: EveningQuery; evening: EveningLines } | null>(null);
const forTheDm = computed(isDm);

/** The DM's screen may be shared, so it tells last time as the table saw it. */
const asked = computed(
  (): EveningQuery | false =>
    mayHaveMissedOne.value && {
      type: "evening",
      played: true,
      types: storyTypes(),
      ended_by: beforeTonight.value,
      public_only: forTheDm.value,
    },
);

effect(() => {
  const wanted = asked.value;
  // A search that failed is tried again with the next connection.
  if (welcomes.value === 0 || !wanted || found.peek()?.asked === wanted) return;
  query(wanted).then(
    (evening) => {
      found.value = { asked: wanted, evening };
    },
    () => {},
  );
});

/** The last evening of play, until this seat has caught up with it. */
export const lastTime = computed(() => {
  const evening = found.value?.asked === asked.value ? found.value.evening : undefined;
  return evening && evening.ended > view.bookmark.caught_up ? evening : undefined;
});

/** Whether something was left for this seat while it was away. */
export const hasNewsWaiting = (): boolean =>
  view.bookmark.shelves.some(({ shelf, renewed }) => {
    const cameBack = shelf === "absence" && !view.stand_ins[currentSeat.value?.seat ?? ""];
    return renewed > view.bookmark.caught_up && (cameBack || renewed < arrived.value - SHORTEST_BREAK_MS);
  });
