import { useState } from "preact/hooks";
import { CardButton } from "@/cards/Card";
import { pickCard } from "@/cards/CardPicker";
import { type Corner, cardName, cornerOf, DECK, type Minor, suitOf } from "@/cards/deck";
import { TriangleFrame } from "@/cards/Triangle";
import { Choice } from "@/forms/Choice";
import { rankNumber } from "@/games/magic/journal/subjects";
import type { Asterism, DeskClue, LoreVoice } from "@/protocol";
import { useQuery } from "@/store/queries";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import "./lore-manager.dm.css";

const KINDS = [
  { value: "family", label: "The family" },
  { value: "whole", label: "The spell" },
  { value: "focus", label: "No focus" },
  { value: "fulcrum", label: "No fulcrum" },
  { value: "cathexis", label: "No cathexis" },
] as const;

interface Props {
  voice: LoreVoice;
  turn: number;
  /** The cards of a spell that the clue is to be for. */
  start?: Asterism;
  action?: string;
  onAdd: (clue: DeskClue) => void;
  close: () => void;
}

/** The DM picks three cards, and the server words what the list says of them. */
export function NewClue({ voice, turn, start, action = "Add it to the page", onAdd, close }: Props) {
  const [cards, setCards] = useState<Asterism>(
    start ?? {
      focus: "hermit",
      fulcrum: "strength",
      cathexis: "five-of-wands",
    },
  );
  const [kind, setKind] = useState<(typeof KINDS)[number]["value"]>(start ? "whole" : "family");
  const { focus, fulcrum, cathexis } = cards;
  const rank = kind === "family" ? undefined : rankNumber(cathexis);
  const missing = kind === "family" || kind === "whole" ? undefined : kind;
  const subject = { focus, fulcrum, suit: suitOf(cathexis as Minor), rank };
  const {
    data: clue,
    error,
    loading,
  } = useQuery({ type: "lore.clue", voice, turn, subject, missing }, ["magic"]);

  async function change(corner: Corner) {
    const card = await pickCard(
      `Which ${corner}?`,
      DECK.filter((each) => cornerOf(each) === corner),
    );
    if (card) setCards({ ...cards, [corner]: card });
  }

  function add() {
    if (clue) onAdd(clue);
    close();
  }

  return (
    <Dialog title="A true clue" onClose={close}>
      <div class="lore-manager-triangle">
        <TriangleFrame
          caption={(corner) => corner}
          card={(corner) => (
            <CardButton
              card={cards[corner]}
              label={`${cardName(cards[corner])}: change the ${corner}`}
              onClick={() => change(corner)}
            />
          )}
        />
      </div>
      <Choice
        label="What it gives away"
        hint="Tap a card to change it."
        options={KINDS}
        value={kind}
        onChange={setKind}
      />
      <p class={error ? "bad" : "lore-manager-wording"} role="status">
        {error ?? clue?.text}
      </p>
      <Button
        kind="gold"
        wide
        off={(error && "Try other cards.") || (loading && "One moment…")}
        onClick={add}
      >
        {action}
      </Button>
    </Dialog>
  );
}
