import { Card } from "@/cards/Card";
import { type CardId, cardName, inDeckOrder } from "@/cards/deck";
import { view } from "@/store/view";
import { classes } from "@/ui/classes";
import { gold } from "../goods";
import "./market.css";

export const priceOf = (card: CardId): number => view.market?.prices[card] ?? 0;
export const stockOf = (card: CardId): number => view.market?.stock[card] ?? 0;

interface Props {
  cards: readonly CardId[];
  countOf: (card: CardId) => number;
  /** Marks the prices above it. */
  purse?: number;
  onPick: (card: CardId) => void;
}

/** Cards with their prices, one of each face. */
export function Wares({ cards, countOf, purse = Infinity, onPick }: Props) {
  return (
    <div class="card-grid wares">
      {inDeckOrder([...new Set(cards)]).map((card) => {
        const count = countOf(card);
        const label = `${cardName(card)}, ${gold(priceOf(card))}${count > 1 ? `, ${count} of them` : ""}`;
        return (
          <button
            key={card}
            type="button"
            class="card-button ware"
            aria-label={label}
            onClick={() => onPick(card)}
          >
            <Card card={card} />
            {count > 1 && <span class="ware-count">×{count}</span>}
            <span class={classes("ware-price", priceOf(card) > purse && "ware-dear")}>
              {gold(priceOf(card))}
            </span>
          </button>
        );
      })}
    </div>
  );
}
