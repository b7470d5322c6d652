import { CardButton } from "@/cards/Card";
import { pickCard } from "@/cards/CardPicker";
import { type CardId, keyed, theCard } from "@/cards/deck";
import { minus } from "./goods";

interface Props {
  /** The words on the empty place, and the title of the picker that it opens. */
  adding: string;
  /** What there is to pick from; any card, any number of times, unless given. */
  from?: readonly CardId[];
  value: CardId[];
  onChange: (cards: CardId[]) => void;
}

/** A few cards being gathered. A tap on one puts it back. */
export function PickedCards({ adding, from, value, onChange }: Props) {
  const left = from && minus(from, value);

  async function add() {
    const card = await pickCard(adding, left);
    if (card) onChange([...value, card]);
  }

  return (
    <div class="card-grid">
      {keyed(value).map(({ card, key }) => (
        <CardButton
          key={key}
          card={card}
          label={`Remove ${theCard(card)}`}
          onClick={() => onChange(minus(value, [card]))}
        />
      ))}
      {left?.length !== 0 && (
        <button type="button" class="card-adder" onClick={add}>
          {adding}
        </button>
      )}
    </div>
  );
}
