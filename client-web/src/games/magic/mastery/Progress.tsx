import type { Family, MasteryProgress } from "@/protocol";
import { useQuery } from "@/store/queries";
import { view } from "@/store/view";

/** Nothing for the party's journal, or where nothing is mastered. */
export const useProgress = (character?: string): MasteryProgress | undefined =>
  useQuery(character && view.settings.mastery === "on" ? { type: "mastery", character } : null, [
    "magic",
    "table",
  ]).data;

/** How near a caster is to advantage on one family's checks. */
export function Progress({ of, progress }: { of: Family; progress?: MasteryProgress }) {
  if (!progress) return null;
  const { needed, families } = progress;
  const isIt = ({ focus, fulcrum, suit }: Family) =>
    focus === of.focus && fulcrum === of.fulcrum && suit === of.suit;
  const casts = families.find(({ family }) => isIt(family))?.casts ?? 0;
  return (
    <p class="small">
      <span class="gold" aria-hidden="true">
        {"★".repeat(casts).padEnd(needed, "☆")}
      </span>{" "}
      {casts >= needed
        ? "Family mastered: advantage on its checks"
        : `${casts} of ${needed} casts to master this family`}
    </p>
  );
}
