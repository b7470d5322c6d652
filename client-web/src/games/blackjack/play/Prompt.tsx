import { useEffect } from "preact/hooks";
import { draft } from "@/browser/drafts";
import type { Character, TrialView } from "@/protocol";
import { isEvent, onEvent } from "@/store/events";
import { Button } from "@/ui/Button";
import { isOpen, playsTests, shownTrials } from "../terms/trials";
import { Trial } from "./Trial";

/** For each character, the trial whose result they have not put away yet. */
const unread = draft<Record<string, string | undefined>>("unread-trials", {});

function markUnread(character: string, trial?: string): void {
  unread.value = { ...unread.peek(), [character]: trial };
}

onEvent((event) => {
  if (isEvent(event, "test.resolved") && event.character) markUnread(event.character, event.trial);
});

const awaits = (trial: TrialView, { id }: Character): boolean =>
  playsTests() && trial.sides.some((side) => side.terms.character === id && isOpen(side));

export const promptsFor = (character: Character): TrialView[] =>
  shownTrials().filter(
    (trial) => trial.kind !== "test" && (awaits(trial, character) || unread.value[character.id] === trial.id),
  );

/** A called test stays above the character's tabs until its result has been read. */
export function Prompt({ character }: { character: Character }) {
  const prompts = promptsFor(character);
  const newest = prompts.at(-1)?.id;
  useEffect(() => {
    if (newest) scrollTo(0, 0);
  }, [newest]);
  return (
    <>
      {prompts.map((trial) => (
        <div key={trial.id} class="panel trial-prompt">
          <Trial trial={trial} starring={character.id}>
            {!awaits(trial, character) && <Button onClick={() => markUnread(character.id)}>Done</Button>}
          </Trial>
        </div>
      ))}
    </>
  );
}
