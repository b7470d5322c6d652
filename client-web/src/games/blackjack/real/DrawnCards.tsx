import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useMedia } from "@/browser/useMedia";
import { CardButton } from "@/cards/Card";
import { CardRow } from "@/cards/CardRow";
import { type CardId, cardName, MAJORS, MINORS, SUITS, suitOf } from "@/cards/deck";
import { CardKeys } from "@/cards/naming/CardKeys";
import { readCards, STANDARD_CARDS } from "@/cards/naming/typed";
import { Form, TextField } from "@/forms/fields";
import type { Refusal } from "@/net/http";
import type { TestDeckView, Update } from "@/protocol";
import { limits } from "@/protocol/constants";
import type { DrawCommand, Drawer } from "@/shell/feature";
import { request } from "@/store/commands";
import { characterById } from "@/store/game";
import { mySeat, view } from "@/store/view";
import { Button } from "@/ui/Button";
import { useBusy } from "@/ui/useBusy";
import { capitalised } from "@/ui/words";
import { deckOfSeat, SECRET_DECK } from "../terms/trials";

const GROUPS = [
  { label: "Majors", cards: MAJORS as readonly CardId[] },
  ...SUITS.map((suit) => ({
    label: capitalised(suit),
    cards: MINORS.filter((card) => suitOf(card) === suit),
  })),
];

function deckOf({ character, secret }: Drawer): TestDeckView | undefined {
  const who = characterById(character ?? "");
  if (secret || who?.hidden) return view.test_decks.find(({ id }) => id === SECRET_DECK);
  return deckOfSeat(who?.seat ?? mySeat());
}

interface Props {
  command: DrawCommand;
  drawer: Drawer;
  onDone: (answer: Update) => void;
}

/** Each card that is named sends the command again. The server knows the rules, and says when it needs another. */
export function DrawnCards({ command, drawer, onDone }: Props) {
  const deck = deckOf(drawer);
  const first =
    deck?.id === SECRET_DECK
      ? "Draw from a deck of your own, behind the screen."
      : "Draw a card from the test deck.";
  const [drawn, setDrawn] = useState<{ cards: CardId[]; next: string }>({ cards: [], next: first });
  const [typed, setTyped] = useState("");
  const [refused, setRefused] = useState("");
  const [, run] = useBusy();
  const hasKeys = useMedia("(pointer: fine)");
  const root = useRef<HTMLDivElement>(null);
  // Not on a phone, whose keyboard would cover the cards.
  useLayoutEffect(() => {
    if (hasKeys) queueMicrotask(() => root.current?.querySelector("input")?.focus());
  }, [hasKeys]);
  const read = readCards(typed.slice(0, limits.target), STANDARD_CARDS);

  async function name(more: CardId[]) {
    const cards = [...drawn.cards, ...more];
    try {
      onDone(await request({ ...command, cards }));
    } catch (error) {
      const { code, message } = error as Refusal;
      if (code !== "card_needed") return setRefused(message);
      setDrawn({ cards, next: message });
      type("");
    }
  }

  function type(text: string) {
    setRefused("");
    setTyped(text);
  }

  const whyNot = (card: CardId) =>
    deck?.out.includes(card)
      ? `${cardName(card)} is already out.`
      : drawn.cards.includes(card) && `${cardName(card)} is named already.`;

  return (
    <div ref={root} class="stack">
      <div class="row">
        {drawn.cards.length > 0 && <CardRow label="Drawn so far" cards={drawn.cards} size="tiny" />}
        <p class={refused ? "grow bad" : "grow gold"} role="status">
          {refused || drawn.next}
        </p>
        {drawn.cards.length > 0 && (
          <Button kind="quiet" onClick={() => setDrawn({ cards: [], next: first })}>
            Start again
          </Button>
        )}
      </div>
      <CardKeys title="Tap it" groups={GROUPS}>
        {(card) => (
          <CardButton key={card} card={card} off={whyNot(card)} onClick={() => run(() => name([card]))} />
        )}
      </CardKeys>
      <Form onSubmit={() => (read.fault ? setRefused(read.fault) : name(read.cards.map(({ id }) => id)))}>
        <TextField
          label="Or type it"
          placeholder="8w, qc, tow"
          hint={read.fault ?? (read.cards.map(({ id }) => cardName(id)).join(", ") || "Then press Enter.")}
          verbatim
          required
          maxLength={limits.target}
          value={typed}
          onChange={type}
        />
      </Form>
    </div>
  );
}
