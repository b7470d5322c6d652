// The DM keeps the market.

import stall from "icon:shop";
import { useState } from "preact/hooks";
import { Card } from "@/cards/Card";
import { pickCard } from "@/cards/CardPicker";
import { type CardId, cardName } from "@/cards/deck";
import { Form, NumberField } from "@/forms/fields";
import { Stepper } from "@/forms/Stepper";
import { useEdits } from "@/forms/useEdits";
import { limits } from "@/protocol/constants";
import { goTo } from "@/shell/route";
import { send } from "@/store/commands";
import { view } from "@/store/view";
import { Button } from "@/ui/Button";
import { confirm } from "@/ui/confirm";
import { Dialog, openDialog } from "@/ui/Dialog";
import { Empty } from "@/ui/Empty";
import { priceOf, stockOf } from "./Wares";

const USUAL_STOCK = 8;

export function OpenMarket() {
  const [random, setRandom] = useState(USUAL_STOCK);
  return (
    <Empty
      icon={stall}
      title="No market is open"
      text="Each market rolls its own prices. You can change any, and stock any card."
    >
      <Stepper label="Random cards for sale" min={0} max={limits.hand} value={random} onChange={setRandom} />
      <Button kind="gold" onClick={() => send({ type: "market.open", random })}>
        Open a market
      </Button>
      <Button onClick={() => goTo("prep")}>Stock one unseen, as a parcel</Button>
    </Empty>
  );
}

function StockDialog({ card, onClose }: { card: CardId; onClose: () => void }) {
  // A count left alone is not sent, so that a new price cannot restock a card bought meanwhile.
  const [count, setCount] = useState(stockOf(card) === 0 ? 1 : undefined);
  const { values, edits, change } = useEdits<{ price: number | null }>({ price: priceOf(card) });

  async function save() {
    if (await send({ type: "market.stock", card, count, price: edits.price ?? undefined })) onClose();
  }

  return (
    <Dialog title={cardName(card)} onClose={onClose}>
      <Form onSubmit={save}>
        <div class="row">
          <Card card={card} size="medium" />
          <div class="stack grow">
            <NumberField
              label="Price in gold"
              hint="The market buys at this price too."
              required
              min={0}
              max={limits.gold}
              value={values.price}
              onChange={(price) => change({ price })}
            />
            <Stepper
              label="For sale"
              min={0}
              max={limits.hand}
              value={count ?? stockOf(card)}
              onChange={setCount}
            />
          </div>
        </div>
        <Button kind="gold" wide submit>
          Save
        </Button>
      </Form>
    </Dialog>
  );
}

export const restock = (card: CardId): void =>
  openDialog(
    (close) => <StockDialog card={card} onClose={close} />,
    () => view.market,
  );

async function stockAnother() {
  const card = await pickCard("Stock or price a card");
  if (card) restock(card);
}

async function closeMarket() {
  const body = "Its stock and its prices go with it.";
  if (await confirm({ title: "Close the market?", body, action: "Close it" }))
    await send({ type: "market.close" });
}

export function KeeperActions() {
  return (
    <div class="row">
      <Button onClick={stockAnother}>Stock or price a card</Button>
      <Button onClick={closeMarket}>Close the market</Button>
    </div>
  );
}
