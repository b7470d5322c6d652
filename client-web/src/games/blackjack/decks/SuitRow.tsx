import { isStandard, suitName } from "@/cards/plan";
import { TestCard } from "@/cards/TestCard";
import type { CardFace } from "@/protocol";
import { Button } from "@/ui/Button";
import { classes } from "@/ui/classes";
import { openDialog } from "@/ui/Dialog";
import { allFaces, leftOut } from "./draft";
import { CardDialog, type Editing, SuitDialog, ValueDialog } from "./forms";
import "./editor.dm.css";

function EditedCard({ face, ...editing }: Editing & { face: CardFace }) {
  const { draft, onChange } = editing;
  const { card, name, value, fool } = face;
  const isOut = draft.remove.includes(card);
  const edit = () =>
    openDialog((close) =>
      isStandard(card) ? (
        <ValueDialog face={face} {...editing} onClose={close} />
      ) : (
        <CardDialog suit={face.suit} face={face} {...editing} onClose={close} />
      ),
    );
  return (
    <li class="deck-editor-card">
      <button
        type="button"
        class={classes("card-button", isOut && "deck-editor-out")}
        aria-label={`${isOut ? "Put back" : "Leave out"} ${name}`}
        onClick={() => onChange(leftOut(draft, [card], !isOut))}
      >
        <TestCard card={card} faces={[face]} />
      </button>
      <Button
        kind="quiet"
        label={`${name} is ${fool ? "a Fool" : `worth ${value}`}: change`}
        off={card === "fool" && "The Fool always succeeds, and counts as 0."}
        onClick={edit}
      >
        {fool ? "Fool" : String(value)}
      </Button>
    </li>
  );
}

/** One suit in the editor, with the cards that are left out of it. */
export function SuitRow({ suit, ...editing }: Editing & { suit: string }) {
  const { draft, onChange } = editing;
  const name = suitName(suit, draft);
  const faces = allFaces(draft).filter((face) => face.suit === suit);
  const cards = faces.map(({ card }) => card);
  const kept = cards.filter((card) => !draft.remove.includes(card)).length;
  const theme = draft.suits.find((each) => each.suit === suit)?.theme;
  return (
    <section class="stack tight deck-editor-suit" aria-label={name}>
      <div class="row">
        <h3 class="grow">
          <bdi>{name}</bdi> <span class="muted small">{kept}</span>
        </h3>
        <div class="row">
          {cards.length > 0 && (
            <Button kind="quiet" onClick={() => onChange(leftOut(draft, cards, kept > 0))}>
              {kept > 0 ? "Leave all out" : "Put all back"}
            </Button>
          )}
          <Button
            kind="quiet"
            onClick={() => openDialog((close) => <SuitDialog suit={suit} {...editing} onClose={close} />)}
          >
            Name, theme
          </Button>
          <Button
            kind="quiet"
            onClick={() => openDialog((close) => <CardDialog suit={suit} {...editing} onClose={close} />)}
          >
            Add a card
          </Button>
        </div>
      </div>
      {theme && (
        <p class="muted small">
          Theme: <bdi>{theme}</bdi>
        </p>
      )}
      <ul class="card-grid plain-list">
        {faces.map((face) => (
          <EditedCard key={face.card} face={face} {...editing} />
        ))}
      </ul>
    </section>
  );
}
