import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useMedia } from "@/browser/useMedia";
import { CardKeys } from "@/cards/naming/CardKeys";
import { readCards } from "@/cards/naming/typed";
import { facesOf, nameOf, STANDARD_PLAN } from "@/cards/plan";
import { TestCard } from "@/cards/TestCard";
import { Form, TextField } from "@/forms/fields";
import type { Refusal } from "@/net/http";
import type { CardFace, TestDeckView, Update } from "@/protocol";
import { limits } from "@/protocol/constants";
import type { DrawCommand, Drawer } from "@/shell/feature";
import { request } from "@/store/commands";
import { Button } from "@/ui/Button";
import { classes } from "@/ui/classes";
import { secretsHidden } from "@/ui/Secret";
import { useBusy } from "@/ui/useBusy";
import { cardsOfDeck, SECRET_DECK } from "../terms/trials";
import { deckOf } from "./deckOf";

function bySuit(faces: CardFace[]) {
  const suits = new Map(faces.map(({ suit, suit_name }) => [suit, suit_name]));
  return [...suits].map(([suit, label]) => ({ label, cards: faces.filter((face) => face.suit === suit) }));
}

function firstStep(deck: TestDeckView | undefined): string {
  if (!deck) return "Draw from a whole, shuffled deck, and put the card back.";
  return deck.id === SECRET_DECK
    ? "Draw from a deck of your own, behind the screen."
    : "Draw a card from the test deck.";
}

interface Props {
  command: DrawCommand;
  drawer: Drawer;
  onDone: (answer: Update) => void;
}

/** Each card that is named sends the command again. The server knows the rules, and says when it needs another. */
export function DrawnCards({ command, drawer, onDone }: Props) {
  const deck = command.type === "oracle.draw" ? undefined : deckOf(drawer);
  const faces = deck ? cardsOfDeck(deck.id) : facesOf(STANDARD_PLAN);
  const first = firstStep(deck);
  const [drawn, setDrawn] = useState<{ cards: string[]; next: string }>({ cards: [], next: first });
  const [typed, setTyped] = useState("");
  const [refused, setRefused] = useState("");
  const [, run] = useBusy();
  // A phone's keyboard would cover the cards, which are quicker to tap.
  const hasKeys = useMedia("(pointer: fine)");
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (hasKeys) queueMicrotask(() => root.current?.querySelector("input")?.focus());
  }, [hasKeys]);
  const read = readCards(
    typed.slice(0, limits.target),
    faces.map(({ card, name }) => ({ id: card, name })),
  );

  async function name(more?: string[]) {
    const cards = more && [...drawn.cards, ...more];
    try {
      onDone(await request({ ...command, cards } as DrawCommand));
    } catch (error) {
      const { code, message } = error as Refusal;
      if (code !== "card_needed") return setRefused(message);
      setDrawn({ cards: cards ?? [], next: message });
      type("");
    }
  }

  function type(text: string) {
    setRefused("");
    setTyped(text);
  }

  // These only look out. The server has the last word, and gives the cause.
  const knowsOut =
    deck && deck.left > drawn.cards.length && !(deck.id === SECRET_DECK && secretsHidden.value);
  const gone = [...(knowsOut ? deck.out : []), ...drawn.cards];

  return (
    <div ref={root} class="stack">
      <div class="row">
        {drawn.cards.map((card) => (
          <TestCard key={card} card={card} faces={faces} size="tiny" />
        ))}
        <p class={refused ? "grow bad" : "grow gold"} role="status">
          {refused || drawn.next}
        </p>
        {drawn.cards.length > 0 && (
          <Button kind="quiet" onClick={() => setDrawn({ cards: [], next: first })}>
            Start again
          </Button>
        )}
      </div>
      <CardKeys title="Tap it" groups={bySuit(faces)}>
        {({ card, name: label }) => (
          <button
            key={card}
            type="button"
            class={classes("card-button", gone.includes(card) && "card-dimmed")}
            aria-label={gone.includes(card) ? `${label}, out` : label}
            title={label}
            onClick={() => run(() => name([card]))}
          >
            <TestCard card={card} faces={faces} />
          </button>
        )}
      </CardKeys>
      {hasKeys && (
        <Form onSubmit={() => (read.fault ? setRefused(read.fault) : name(read.cards.map(({ id }) => id)))}>
          <TextField
            label="Or type it"
            placeholder="8w, qc, tow"
            hint={
              read.fault ?? (read.cards.map(({ id }) => nameOf(id, faces)).join(", ") || "Then press Enter.")
            }
            verbatim
            required
            maxLength={limits.target}
            value={typed}
            onChange={type}
          />
        </Form>
      )}
      {!deck && <Button onClick={() => name()}>Let the app draw</Button>}
    </div>
  );
}
