import type { View } from "@/protocol";
import type { Telling } from "@/shell/feature";
import { clause, lineOf } from "@/ui/words";

const nameOf = (id: string, view: View): string | undefined =>
  [...view.characters, ...view.departed].find((each) => each.id === id && !each.hidden)?.name;

/** Who rose, who fell, and who came back. */
export const telling: Telling = {
  order: 90,
  types: ["character.updated", "character.retired", "character.returned"],
  tell(events, view) {
    const levels = new Map<string, string>();
    for (const event of events) {
      const name = event.type === "character.updated" && event.level && nameOf(event.character, view);
      if (name) levels.set(event.character, `${name} reaches level ${event.level}`);
    }
    const fates = events.filter(({ type }) => type !== "character.updated").map(clause);
    return [...lineOf("Levels", [...levels.values()]), ...lineOf("The company", fates)];
  },
};
