import type { EventOf } from "@/protocol";
import type { Telling } from "@/shell/feature";
import { clause, lineOf } from "@/ui/words";
import { DEEDS } from "./words";

const MOST_REASONS = 5;

const deed = ({ terms, outcome }: EventOf<"test.resolved">): string => `${terms.name} ${DEEDS[outcome]}`;

/** A test mattered if it had a reason, was critical, or was a contest. */
export const telling: Telling = {
  order: 20,
  types: ["test.resolved", "contest.ended"],
  tell(events) {
    const drawn = events.filter((event) => event.type === "test.resolved");
    // A redraw takes the place of the draw before it.
    const tests = [...new Map(drawn.map((test) => [`${test.trial} ${test.terms.name}`, test])).values()];
    const reasons = [...new Set(tests.flatMap(({ reason }) => reason ?? []))].slice(-MOST_REASONS);
    const criticals = tests.filter(
      ({ reason, outcome }) => outcome.startsWith("critical") && !reasons.includes(reason ?? ""),
    );
    const contests = events.filter(({ type }) => type === "contest.ended");
    return [
      ...reasons.flatMap((text) =>
        lineOf(clause({ text }), tests.filter(({ reason }) => reason === text).map(deed)),
      ),
      ...lineOf("Tests", [...criticals.map(deed), ...contests.map(clause)]),
    ];
  },
};
