// Where the practice guide has got to.
import { useLayoutEffect } from "preact/hooks";
import { bookmark } from "@/browser/drafts";
import type { Lesson } from "@/shell/feature";
import { features, inOrder } from "@/shell/registry";
import { useEvents } from "@/store/events";

const reached = bookmark("practice-step", 0);

const isPossible = (lesson: Lesson | undefined): boolean => lesson?.possible?.() ?? true;

export function useGuide() {
  const lessons = inOrder(features.flatMap((feature) => feature.lessons ?? []));
  // Once a cast is voided or a rest undone, the guide goes back to the step that begins another.
  let step = reached.value;
  while (step > 0 && !isPossible(lessons[step])) step--;
  useLayoutEffect(() => {
    reached.value = step;
  }, [step]);
  useEvents((event) => lessons[reached.peek()]?.done(event) && reached.value++);

  function skip() {
    let next = step + 1;
    while (!isPossible(lessons[next])) next++;
    reached.value = next;
  }

  return { step, steps: lessons.length, lesson: lessons[step], skip, restart: () => (reached.value = 0) };
}
