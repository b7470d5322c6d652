import { bookmark } from "@/browser/drafts";
import { useDesktop } from "@/browser/useMedia";
import type { GameEvent, TrialView } from "@/protocol";
import { hasMovedOn } from "@/shell/stage";
import { latest, news } from "@/store/news";
import { isDm, myRole } from "@/store/view";
import { Button } from "@/ui/Button";
import { secretsHidden } from "@/ui/Secret";
import { Omen } from "../oracle/Omen";
import { isOpenCall, isOwn, playsTests, shownTrials } from "../terms/trials";
import { Trial } from "./Trial";

/** The news of the last result that this seat cleared away. */
const cleared = bookmark("cleared-result", "");

/** The trial that ended last, and the news of that, while it holds the stage. */
function lastResult(): { trial: TrialView; ending: GameEvent } | undefined {
  const trial = shownTrials()
    .filter((each) => !isOpenCall(each))
    .at(-1);
  const ending = news.value.find((event) => "trial" in event && event.trial === trial?.id);
  return trial && ending && ending.id !== cleared.value && !hasMovedOn(ending)
    ? { trial, ending }
    : undefined;
}

const clearedOmen = bookmark("cleared-omen", "");

function lastOmen() {
  const omen = latest("oracle.drawn", ({ secret }) => !(secret && secretsHidden.value));
  return omen && omen.id !== clearedOmen.value && !hasMovedOn(omen) ? omen : undefined;
}

export const resultsToClear = (): number => [lastResult(), lastOmen()].filter(Boolean).length;

function LastOmen() {
  const omen = lastOmen();
  if (!omen) return null;
  return (
    <div class="stack tight omen">
      <Omen event={omen} />
      {myRole() !== "spectator" && (
        <Button kind="quiet" onClick={() => (clearedOmen.value = omen.id)}>
          Clear
        </Button>
      )}
    </div>
  );
}

/** Every call and contest that is open, and the last result until the table moves on. */
export function Stage() {
  const calls = playsTests() ? shownTrials().filter(isOpenCall) : [];
  const last = lastResult();
  // A phone has room for one card and its button, and that must be the player's own.
  const crowded = !useDesktop() && !isDm();
  const starOf = ({ sides }: TrialView) => {
    const own = crowded ? sides.filter(({ terms }) => isOwn(terms)) : [];
    return own.length === 1 ? own[0]?.terms.character : undefined;
  };
  return (
    <>
      {[...calls, ...(last ? [last.trial] : [])].map((trial) => (
        <Trial key={trial.id} trial={trial} starring={starOf(trial)}>
          {!trial.open && myRole() !== "spectator" && (
            <Button kind="quiet" onClick={() => (cleared.value = last?.ending.id ?? "")}>
              Clear
            </Button>
          )}
        </Trial>
      ))}
      <LastOmen />
    </>
  );
}
