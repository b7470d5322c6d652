import { bookmark } from "@/browser/drafts";
import type { Character, TrialView } from "@/protocol";
import { hasMovedOnFor } from "@/shell/stage";
import { latest, since } from "@/store/news";
import { Button } from "@/ui/Button";
import { classes } from "@/ui/classes";
import { isOpen, playsTests, shownTrials } from "../terms/trials";
import { Trial } from "./Trial";

const lastDrawOf = ({ id }: Character) => latest("test.resolved", ({ character }) => character === id);

/** The news of the last of a character's draws that this seat has put away. */
const putAway = ({ id }: Character) => bookmark(`read-draw/${id}`, "");

function isUnread(trial: TrialView, character: Character): boolean {
  const draw = lastDrawOf(character);
  return (
    draw?.trial === trial.id &&
    draw.id !== putAway(character).value &&
    !hasMovedOnFor(character.id, draw) &&
    !since(draw).some((event) => event.type === "test.called" && !event.secret)
  );
}

const awaits = (trial: TrialView, { id }: Character): boolean =>
  playsTests() && trial.sides.some((side) => side.terms.character === id && isOpen(side));

export const promptsFor = (character: Character): TrialView[] =>
  shownTrials().filter(
    (trial) => trial.kind !== "test" && (awaits(trial, character) || isUnread(trial, character)),
  );

/** A called test stays above the character's tabs until its result has been read, or the DM calls another. */
export function Prompt({ character }: { character: Character }) {
  const prompts = promptsFor(character);
  return (
    <>
      {prompts.map((trial) => (
        <div key={trial.id} class={classes("panel trial-prompt", !awaits(trial, character) && "prompt-idle")}>
          <Trial trial={trial} starring={character.id}>
            {!awaits(trial, character) && (
              <Button onClick={() => (putAway(character).value = lastDrawOf(character)?.id ?? "")}>
                Done
              </Button>
            )}
          </Trial>
        </div>
      ))}
    </>
  );
}
