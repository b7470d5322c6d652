// Where the practice guide has got to.
import { useLayoutEffect } from "preact/hooks";
import { bookmark } from "@/browser/drafts";
import type { Lesson } from "@/shell/feature";
import { features, inOrder } from "@/shell/registry";
import { timeline } from "@/store/news";
import { LESSONS } from "./lessons";

const reached = bookmark("practice-step", 0);
/** The newest line of the chronicle that the guide has looked at. */
const counted = bookmark("practice-counted", "");

const isPossible = (lesson: Lesson | undefined): boolean => lesson?.possible?.() ?? true;

export function useGuide() {
  const lessons = inOrder([...LESSONS, ...features.flatMap((feature) => feature.lessons ?? [])]);
  const events = timeline.lines.value?.events ?? [];
  const unseen = events.slice(
    0,
    Math.max(
      0,
      events.findIndex(({ id }) => id === counted.peek()),
    ),
  );
  let step = reached.value;
  for (const event of unseen.reverse()) if (lessons[step]?.done(event)) step++;
  // Once a cast is voided or a rest undone, the guide goes back to the step that begins another.
  while (step > 0 && !isPossible(lessons[step])) step--;
  useLayoutEffect(() => {
    if (events[0]) counted.value = events[0].id;
    reached.value = step;
  }, [step, events[0]]);

  function skip() {
    let next = step + 1;
    while (!isPossible(lessons[next])) next++;
    reached.value = next;
  }

  return { step, steps: lessons.length, lesson: lessons[step], skip, restart: () => (reached.value = 0) };
}
