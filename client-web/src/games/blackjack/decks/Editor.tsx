import { useState } from "preact/hooks";
import { draft } from "@/browser/drafts";
import { facesOf, STANDARD_PLAN } from "@/cards/plan";
import { EdgeChoice } from "@/forms/EdgeChoice";
import type { Edge } from "@/protocol";
import { send } from "@/store/commands";
import { useQuery } from "@/store/queries";
import { Button } from "@/ui/Button";
import { openDialog } from "@/ui/Dialog";
import { counted } from "@/ui/words";
import { Columns, Figures } from "../rules/Chart";
import { planOf, TABLE_DECK } from "../terms/trials";
import { type Draft, planFrom, STARTING_POINTS, suitsOf } from "./draft";
import { SuitDialog } from "./forms";
import { SheetDialog } from "./SheetDialog";
import { SuitRow } from "./SuitRow";
import "./editor.dm.css";

/** Nothing changes for the table until the deck is put to use. */
export function Editor({ deck, onClose }: { deck: string; onClose: () => void }) {
  const unsaved = draft<Draft | null>(`deck/${deck}`, null);
  const edited = unsaved.value ?? planOf(deck);
  const change = (changed: Draft) => (unsaved.value = changed);
  const plan = planFrom(edited);
  const seat = deck === TABLE_DECK ? undefined : deck;
  const starts = { ...STARTING_POINTS, ...(seat && { "The table’s deck": () => planOf(TABLE_DECK) }) };

  const [edge, setEdge] = useState<Edge>();
  const chart = useQuery({ type: "test.chart", edge, deck: plan }, []);
  const standard = useQuery({ type: "test.chart", edge, deck: STANDARD_PLAN }, []).data?.odds;
  const odds = chart.error ? undefined : chart.data?.odds;

  async function save() {
    if (!(await send({ type: "deck.define", seat, ...plan }))) return;
    unsaved.value = null;
    onClose();
  }

  return (
    <div class="deck-editor">
      <div class="stack">
        <fieldset class="field">
          <legend>Start from</legend>
          <div class="row">
            {Object.entries(starts).map(([name, make]) => (
              <Button key={name} kind="chip" onClick={() => change(make())}>
                {name}
              </Button>
            ))}
            <Button
              kind="chip"
              onClick={() =>
                openDialog((close) => <SheetDialog seat={seat} onRead={change} onClose={close} />)
              }
            >
              A spreadsheet
            </Button>
          </div>
        </fieldset>
        <p class="muted small">Tap a card to leave it out or put it back, or its value to change it.</p>
        {suitsOf(edited).map((suit) => (
          <SuitRow key={suit} suit={suit} draft={edited} onChange={change} />
        ))}
        <Button
          onClick={() =>
            openDialog((close) => <SuitDialog draft={edited} onChange={change} onClose={close} />)
          }
        >
          Add a suit
        </Button>
        <details>
          <summary>The exact figures</summary>
          <div class="stack">
            <EdgeChoice label="Draw" value={edge} onChange={setEdge} />
            {odds && <Figures odds={odds} standard={standard} />}
          </div>
        </details>
      </div>
      <section class="stack tight deck-editor-odds" aria-label="Chance of success">
        <p class="eyebrow">
          {counted(facesOf(plan).length, "card")}: success by target{edge && `, with ${edge}`}
        </p>
        {odds && <Columns odds={odds} standard={standard} />}
        {chart.error && (
          <p class="bad" role="alert">
            {chart.error}
          </p>
        )}
        <div class="row end">
          {unsaved.value && (
            <Button kind="quiet" onClick={() => (unsaved.value = null)}>
              Drop my changes
            </Button>
          )}
          <Button kind="gold" off={!unsaved.value && "Nothing has been changed yet."} onClick={save}>
            Use and shuffle
          </Button>
        </div>
      </section>
    </div>
  );
}
