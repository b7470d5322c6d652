import { useState } from "preact/hooks";
import { Tabs } from "@/forms/Tabs";
import { Dialog, openDialog } from "@/ui/Dialog";
import { capitalised } from "@/ui/words";
import { CardButton } from "./Card";
import { type CardId, DECK, inDeckOrder, isMajor, keyed, suitOf } from "./deck";

interface Props {
  /** The whole deck, unless given. */
  cards?: readonly CardId[];
  selected?: readonly CardId[];
  onPick: (card: CardId) => void;
}

const MOST_WITHOUT_TABS = 24;
const groupOf = (card: CardId): string => (isMajor(card) ? "majors" : suitOf(card));

/** Cards to choose from; a long list is split by suit. */
export function CardPicker({ cards = DECK, selected, onPick }: Props) {
  const sorted = inDeckOrder(cards);
  const groups = [...new Set(sorted.map(groupOf))];
  const [chosen, setChosen] = useState(selected?.[0] ? groupOf(selected[0]) : "");
  const group = groups.includes(chosen) ? chosen : (groups[0] ?? "");
  const split = cards.length > MOST_WITHOUT_TABS;
  const options = groups.map((value) => ({ value, label: capitalised(value) }));
  return (
    <div class="stack">
      {split && <Tabs label="Suit" options={options} value={group} onChange={setChosen} />}
      <div class="card-grid">
        {keyed(sorted.filter((card) => !split || groupOf(card) === group)).map(({ card, key }) => (
          <CardButton
            key={key}
            card={card}
            selected={selected?.includes(card)}
            onClick={() => onPick(card)}
          />
        ))}
      </div>
    </div>
  );
}

/** Asks for one card in a dialog; null if it is closed. */
export function pickCard(title: string, cards?: readonly CardId[]): Promise<CardId | null> {
  return new Promise((resolve) => {
    openDialog((close) => {
      const answer = (card: CardId | null) => {
        close();
        resolve(card);
      };
      return (
        <Dialog title={title} onClose={() => answer(null)}>
          <CardPicker cards={cards} onPick={answer} />
        </Dialog>
      );
    });
  });
}
