import { Card } from "@/cards/Card";
import { type CardId, cardName, cornerOf } from "@/cards/deck";
import type { Character } from "@/protocol";
import { send } from "@/store/commands";
import { view } from "@/store/view";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { toast } from "@/ui/notices";
import { gold, purseOf, shortfall } from "../goods";
import { priceOf, stockOf } from "./Wares";

interface Props {
  kind: "buy" | "sell";
  card: CardId;
  customer: Character;
  onClose: () => void;
}

function hindrance({ kind, card, customer }: Props): string | null {
  if (!view.market) return "The market has closed.";
  if (kind === "sell") return shortfall(customer, { cards: [card], gold: 0 });
  return stockOf(card) === 0
    ? "Sold out. You keep your gold."
    : shortfall(customer, { cards: [], gold: priceOf(card) });
}

/** One purchase or sale. It names the price that was shown, so a changed one is refused. */
export function Deal(props: Props) {
  const { kind, card, customer, onClose } = props;
  const price = priceOf(card);
  const after = purseOf(customer) + (kind === "buy" ? -price : price);

  async function strike() {
    const deal = { character: customer.id, card, price };
    const answer = await send(
      kind === "buy" ? { type: "market.buy", ...deal } : { type: "market.sell", ...deal },
    );
    if (!answer) return;
    onClose();
    toast(answer.events[0]?.text ?? "Done.");
  }

  return (
    <Dialog title={cardName(card)} onClose={onClose}>
      <div class="ware-shown">
        <Card card={card} size="large" />
        <p class="muted">A {cornerOf(card)}</p>
      </div>
      <Button kind="gold" wide off={hindrance(props)} detail={`That leaves ${gold(after)}.`} onClick={strike}>
        {kind === "buy" ? "Buy" : "Sell"} for {gold(price)}
      </Button>
    </Dialog>
  );
}
