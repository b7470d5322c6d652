// What the rest of the table shows of tests, in a line.
import type { Character } from "@/protocol";
import { holdsHand } from "@/store/game";
import { view } from "@/store/view";
import { isOpenCall, shownTrials, waitsForMe } from "../terms/trials";
import { waitingLine } from "../terms/words";

export function Status() {
  const calls = shownTrials().filter(isOpenCall);
  const call = calls.find(waitsForMe) ?? calls[0];
  if (!call) return null;
  return <span class={waitsForMe(call) ? "gold" : undefined}>{waitingLine(call)} to draw</span>;
}

/** A character with no hand is known by their scores. */
export function Scores({ character }: { character: Character }) {
  if (holdsHand(character)) return null;
  return (
    <p class="tests-scores small muted">
      {view.attributes.map(({ id, title }) => (
        <span key={id}>
          <bdi>{title}</bdi> <b class="gold">{character.abilities[id]}</b>{" "}
        </span>
      ))}
    </p>
  );
}
