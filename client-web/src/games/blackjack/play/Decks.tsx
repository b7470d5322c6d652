import { CardBack } from "@/cards/Card";
import { TestCard } from "@/cards/TestCard";
import type { TestDeckView } from "@/protocol";
import { forDm } from "@/shell/lazy";
import { view } from "@/store/view";
import { Dialog, openDialog } from "@/ui/Dialog";
import { Secret } from "@/ui/Secret";
import { counted } from "@/ui/words";
import { cardsOfDeck, deckName, SECRET_DECK } from "../terms/trials";
import "./tests.css";

const ShuffleBack = forDm(async () => (await import("./DmButtons")).ShuffleBack);

function CardsOut({ id, onClose }: { id: string; onClose: () => void }) {
  const deck = view.test_decks.find((each) => each.id === id);
  if (!deck) return null;
  const { out, left } = deck;
  const faces = cardsOfDeck(id);
  const renewal = faces.some(({ fool }) => fool) ? "someone draws the Fool" : "the deck runs out";

  const cards = (
    <ul class="card-grid plain-list" aria-label="Cards that are out">
      {faces
        .filter(({ card }) => out.includes(card))
        .map(({ card }) => (
          <li key={card}>
            <TestCard card={card} faces={faces} />
          </li>
        ))}
    </ul>
  );
  return (
    <Dialog title={deckName(deck)} onClose={onClose}>
      <p class="muted">
        {out.length === 0
          ? "No card is out: the deck is whole."
          : `${counted(out.length, "card is", "cards are")} out and ${left} left. They come back when ${renewal}, or the DM shuffles.`}
      </p>
      {out.length > 0 && (id === SECRET_DECK ? <Secret>{cards}</Secret> : cards)}
      <ShuffleBack deck={deck} onDone={onClose} />
    </Dialog>
  );
}

/** A deck with its last card out beside it. It opens on all that are out. */
export function DeckButton({ deck }: { deck: TestDeckView }) {
  const last = deck.out.at(-1);
  return (
    <button
      type="button"
      class="test-deck panel"
      onClick={() => openDialog((close) => <CardsOut id={deck.id} onClose={close} />)}
    >
      <CardBack size="tiny" />
      <span class="grow">
        <bdi>{deckName(deck)}</bdi>{" "}
        <span class="muted small">
          {deck.left} left · {deck.out.length} out
        </span>
      </span>
      {last && (
        <span aria-hidden="true">
          <TestCard faces={cardsOfDeck(deck.id)} card={last} size="tiny" />
        </span>
      )}
    </button>
  );
}

/** The secret deck is not worth its room until a card is out of it. */
export function Decks() {
  return (
    <>
      {view.test_decks.map((deck) =>
        deck.id === SECRET_DECK ? (
          deck.out.length > 0 && (
            <Secret key={deck.id} title="" cover={null}>
              <DeckButton deck={deck} />
            </Secret>
          )
        ) : (
          <DeckButton key={deck.id} deck={deck} />
        ),
      )}
    </>
  );
}
