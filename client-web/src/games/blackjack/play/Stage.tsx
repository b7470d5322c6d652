import { draft } from "@/browser/drafts";
import type { GameEvent, TrialView } from "@/protocol";
import { onEvent } from "@/store/events";
import { myRole } from "@/store/view";
import { Button } from "@/ui/Button";
import { isOpenCall, playsTests, shownTrials } from "../terms/trials";
import { Trial } from "./Trial";

/** What needs the room that the last result is taking. */
const MOVES_ON: GameEvent["type"][] = ["test.called", "cast.began", "npc.cast", "rest.began"];

const cleared = draft("cleared-trial", "");

const lastResult = (): TrialView | undefined =>
  shownTrials()
    .filter((trial) => !isOpenCall(trial))
    .at(-1);

function clear(): void {
  cleared.value = lastResult()?.id ?? "";
}

onEvent(({ type }) => MOVES_ON.includes(type) && clear());

/** Every call and contest that is open, and the last result until the table moves on. */
export function Stage() {
  const calls = playsTests() ? shownTrials().filter(isOpenCall) : [];
  const last = lastResult();
  return (
    <>
      {[...calls, ...(last && last.id !== cleared.value ? [last] : [])].map((trial) => (
        <Trial key={trial.id} trial={trial}>
          {!trial.open && myRole() !== "spectator" && (
            <Button kind="quiet" onClick={clear}>
              Clear
            </Button>
          )}
        </Trial>
      ))}
    </>
  );
}
