import { CORNERS } from "@/cards/deck";
import type { Slots } from "@/shell/feature";
import { playsRealCards } from "@/store/game";
import { useQuery } from "@/store/queries";
import { Button } from "@/ui/Button";
import { Dialog, openDialog } from "@/ui/Dialog";
import { announce } from "@/ui/notices";
import { secretsHidden } from "@/ui/Secret";
import { OutlineCards } from "../OutlineCards";
import { type Reading, readings } from "./matching";
import "./hints.css";

function Sentence({ reading: { label, lead, outcome }, brief }: { reading: Reading; brief?: boolean }) {
  return (
    <span>
      <b>{label}:</b> {brief ? "" : lead}{" "}
      <b class="gold">
        <bdi>{outcome}</bdi>
      </b>
    </span>
  );
}

interface ListProps {
  all: Reading[];
  lay: (reading: Reading) => void;
  close: () => void;
}

function AllHints({ all, lay, close }: ListProps) {
  const choose = (reading: Reading) => () => {
    close();
    lay(reading);
  };
  return (
    <Dialog title="What you know of these cards" onClose={close}>
      <ul class="plain-list stack">
        {all.map((reading) => (
          <li key={JSON.stringify(reading.hint)} class="hint-row">
            <OutlineCards of={reading.hint} />
            <p class="grow small">
              <Sentence reading={reading} />
              {reading.grounds && <span class="muted">, {reading.grounds}</span>}
            </p>
            {reading.layable && (
              <Button label={`Lay ${reading.outcome}`} onClick={choose(reading)}>
                Lay
              </Button>
            )}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

/** The best thing that the character knows of the cards in reach. It keeps its height, so no card moves. */
export function Hints({ character, source, laid, lay, borrowed }: Slots["builder.hints"]) {
  const cards = playsRealCards() && !source ? CORNERS.flatMap((corner) => laid[corner] ?? []) : undefined;
  const known = useQuery({ type: "hints", character: character.id, source, cards, with: borrowed }, [
    "magic",
    "lore",
    "cards",
    "rests",
    "trade",
  ]);
  // What the DM reads here on a player's behalf is that player's secret.
  const all = secretsHidden.value || !known.data ? [] : readings(known.data, laid);
  const [best] = all;
  const begun = CORNERS.some((corner) => laid[corner]);

  function layIt({ hint, outcome }: Reading) {
    if (hint.laying) lay(hint.laying);
    announce(`Laid out: ${outcome}.`);
  }

  return (
    <section class="hints" aria-label="Hints">
      {best?.layable ? (
        <button type="button" class="hint hint-layable" onClick={() => layIt(best)}>
          <Sentence reading={best} brief={!begun && !!best.hint.spell} />
          <span class="tag gold">Lay</span>
        </button>
      ) : (
        <p class="hint" role="status">
          {best ? (
            <Sentence reading={best} />
          ) : (
            <span class="muted">
              {known.data &&
                !secretsHidden.value &&
                (begun ? "You know nothing of these cards yet." : "You know no spell in these cards yet.")}
            </span>
          )}
        </p>
      )}
      {all.length > 1 && (
        <Button
          label={`${all.length - 1} more hints`}
          onClick={() => openDialog((close) => <AllHints all={all} lay={layIt} close={close} />)}
        >
          +{all.length - 1}
        </Button>
      )}
    </section>
  );
}
