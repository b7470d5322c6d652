import { CardButton } from "@/cards/Card";
import { RANKS, theCard } from "@/cards/deck";
import { Progress, useProgress } from "@/games/magic/mastery/Progress";
import type { Family } from "@/protocol";
import { useQuery } from "@/store/queries";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Loaded } from "@/ui/Loaded";
import { capitalised } from "@/ui/words";
import { noteOn, type Reader, writerOf } from "./Journal";
import { JournalItem } from "./JournalItem";
import { cathexisOf, inWords, subjectKey } from "./subjects";

interface Props extends Reader {
  family: Family;
  close: () => void;
}

/** Everything known of one family, and its 14 ranks to guess at. */
export function FamilyDialog({ character, family, close }: Props) {
  const page = useQuery({ type: "journal", character, family });
  const writer = writerOf({ character });
  const progress = useProgress(character);
  return (
    <Dialog title={capitalised(inWords(family))} onClose={close}>
      <Progress of={family} progress={progress} />
      <Loaded from={page}>
        {({ entries }) => (
          <>
            {entries.length === 0 && <p class="muted">Nothing is known of this family yet.</p>}
            {entries.map((entry) => (
              <JournalItem key={subjectKey(entry.subject)} entry={entry} writer={writer} />
            ))}
            {writer && (
              <>
                <Button wide onClick={() => noteOn(writer, family)}>
                  Guess at the whole family
                </Button>
                <fieldset class="atlas-ranks">
                  <legend class="eyebrow">Or at one rank</legend>
                  <div class="card-grid">
                    {RANKS.map((_, at) => {
                      const card = cathexisOf({ ...family, rank: at + 1 });
                      const open = () => noteOn(writer, family, at + 1);
                      return (
                        card && (
                          <CardButton
                            key={card}
                            card={card}
                            label={`Guess at ${theCard(card)}`}
                            onClick={open}
                          />
                        )
                      );
                    })}
                  </div>
                </fieldset>
              </>
            )}
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
