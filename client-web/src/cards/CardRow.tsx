import { Card, type CardSize } from "./Card";
import { type CardId, keyed } from "./deck";

/** Cards to look at, wrapping as needed. */
export function CardRow({
  cards,
  label,
  size,
}: {
  cards: readonly CardId[];
  label: string;
  size?: CardSize;
}) {
  return (
    <ul class="card-row plain-list" aria-label={label}>
      {keyed(cards).map(({ card, key }) => (
        <li key={key}>
          <Card card={card} size={size} />
        </li>
      ))}
    </ul>
  );
}
