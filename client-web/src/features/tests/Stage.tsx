import { draft } from "@/store/drafts";
import { myRole, view } from "@/store/view";
import { Button } from "@/ui/Button";
import { Trial } from "./Trial";
import { playsTests, shownTrials } from "./trials";

const cleared = draft("cleared-trial", "");

/** Every call and contest that is open, and the latest test besides while nothing else needs the room. */
export function Stage() {
  const trials = shownTrials();
  const calls = trials.filter(({ open, kind }) => open && kind !== "test" && playsTests());
  const latest = trials.filter(({ open, kind }) => !open || kind === "test").at(-1);
  const isQuiet = calls.length === 0 && view.casts.length === 0;
  const newest =
    latest && (isQuiet || trials.at(-1) === latest) && cleared.value !== latest.id ? [latest] : [];
  const clear = (id: string) => {
    cleared.value = id;
  };
  return (
    <>
      {[...calls, ...newest].map((trial) => (
        <Trial key={trial.id} trial={trial}>
          {!trial.open && myRole() !== "spectator" && (
            <Button kind="quiet" onClick={() => clear(trial.id)}>
              Clear
            </Button>
          )}
        </Trial>
      ))}
    </>
  );
}
