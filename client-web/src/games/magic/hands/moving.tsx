// The DM's way to put any spell card anywhere in its deck.
import { useState } from "preact/hooks";
import { CardPicker } from "@/cards/CardPicker";
import { type CardId, cardName } from "@/cards/deck";
import { send } from "@/store/commands";
import { handOf, holdsCards } from "@/store/game";
import { view } from "@/store/view";
import { Button } from "@/ui/Button";

interface Place {
  id: string;
  label: string;
  cards: readonly CardId[];
  /** Whose hand it is. */
  owner?: string;
}

/** A deck's discards and hands: the places whose cards the DM sees. */
function openPlaces(deck: string): Place[] {
  const hands = view.characters.filter((character) => holdsCards(character) && character.deck === deck);
  return [
    { id: `discard:${deck}`, label: "To the discards", cards: view.decks[deck]?.discarded ?? [] },
    ...hands.map((each) => ({
      id: `hand:${each.id}`,
      label: `To ${each.name}`,
      cards: handOf(each),
      owner: each.name,
    })),
  ];
}

/** Where a card would have to come from, if no copy of it is left in the pile. */
export function holderOf(card: CardId, deck: string, to: string): Place | undefined {
  const places = openPlaces(deck);
  const copies = deck === "table" && view.settings.spell_decks === "two" ? 2 : 1;
  const seen = places.flatMap(({ cards }) => cards).filter((each) => each === card).length;
  return seen >= copies ? places.find(({ id, cards }) => id !== to && cards.includes(card)) : undefined;
}

/** Brings a card to a place: from the pile if a copy is left there, and otherwise from where it lies. */
export const fetchCard = (card: CardId, deck: string, to: string) =>
  send({ type: "card.move", card, from: holderOf(card, deck, to)?.id ?? `pile:${deck}`, to });

/** The cards of one place: pick one, then say where it goes. */
export function MovableCards({ deck, from }: { deck: string; from: string }) {
  const [picked, setPicked] = useState<CardId | null>(null);
  const places = [{ id: `pile:${deck}`, label: "To the pile", cards: [] }, ...openPlaces(deck)];
  const cards = places.find(({ id }) => id === from)?.cards ?? [];
  const card = picked && cards.includes(picked) ? picked : null;
  if (cards.length === 0) return <p class="muted">No cards.</p>;
  return (
    <>
      <CardPicker cards={cards} selected={card ? [card] : []} onPick={setPicked} />
      <p class="muted small">{card ? `${cardName(card)} goes:` : "Tap a card to move it."}</p>
      {card && (
        <div class="row">
          {places
            .filter(({ id }) => id !== from)
            .map(({ id, label }) => (
              <Button key={id} kind="chip" onClick={() => send({ type: "card.move", card, from, to: id })}>
                {label}
              </Button>
            ))}
        </div>
      )}
    </>
  );
}
