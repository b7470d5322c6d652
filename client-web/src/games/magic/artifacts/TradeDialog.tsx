import { useState } from "preact/hooks";
import { Choice } from "@/forms/Choice";
import { Form, NumberField } from "@/forms/fields";
import type { Character, Goods } from "@/protocol";
import { limits } from "@/protocol/constants";
import { send } from "@/store/commands";
import { actsFor } from "@/store/game";
import { view } from "@/store/view";
import { Button } from "@/ui/Button";
import { Dialog, openDialog } from "@/ui/Dialog";
import { gold, isEmpty, purseOf, satchelOf, shortfall } from "./goods";
import { PickedCards } from "./PickedCards";

const NOTHING: Goods = { cards: [], gold: 0 };

interface GoldProps {
  label: string;
  hint?: string;
  value: Goods;
  onChange: (goods: Goods) => void;
}

function GoldField({ value, onChange, ...words }: GoldProps) {
  const change = (sum: number | null) => onChange({ ...value, gold: sum ?? 0 });
  return (
    <NumberField
      min={0}
      max={limits.gold}
      placeholder="0"
      value={value.gold || null}
      onChange={change}
      {...words}
    />
  );
}

function TradeForm({ from, onDone }: { from: Character; onDone: () => void }) {
  const others = view.characters.filter(({ id, hidden }) => id !== from.id && !hidden);
  const [chosen, setTo] = useState(others[0]?.id ?? "");
  const to = others.find(({ id }) => id === chosen)?.id;
  const [give, setGive] = useState(NOTHING);
  const [ask, setAsk] = useState(NOTHING);
  if (others.length === 0) return <p class="muted">There is nobody else to trade with yet.</p>;

  async function offer() {
    if (to && (await send({ type: "trade.offer", from: from.id, to, give, ask }))) onDone();
  }

  const off = !to
    ? "Choose someone to trade with."
    : isEmpty(give) && isEmpty(ask)
      ? "Pick something to give or to ask for."
      : shortfall(from, give);
  return (
    <Form onSubmit={offer}>
      <Choice
        label="With"
        options={others.map(({ id, name }) => ({ value: id, label: name }))}
        value={to ?? null}
        onChange={setTo}
      />
      <fieldset class="trade-half panel" aria-label="You give">
        <p class="eyebrow">You give</p>
        <PickedCards
          adding="Give a card"
          from={satchelOf(from)}
          value={give.cards}
          onChange={(cards) => setGive({ ...give, cards })}
        />
        <GoldField label="Gold to give" hint={`of ${gold(purseOf(from))}`} value={give} onChange={setGive} />
      </fieldset>
      <fieldset class="trade-half panel" aria-label="You ask for">
        <p class="eyebrow">You ask for</p>
        <PickedCards
          adding="Ask for a card"
          value={ask.cards}
          onChange={(cards) => setAsk({ ...ask, cards })}
        />
        <GoldField label="Gold to ask for" value={ask} onChange={setAsk} />
      </fieldset>
      <Button kind="gold" wide submit off={off} detail="Nothing moves until they accept.">
        {isEmpty(ask) ? "Offer the gift" : isEmpty(give) ? "Ask for it" : "Offer the trade"}
      </Button>
    </Form>
  );
}

export function openTrade(from: Character): void {
  openDialog(
    (close) => (
      <Dialog title="Give or trade" onClose={close}>
        <TradeForm from={from} onDone={close} />
      </Dialog>
    ),
    () => actsFor(from.id),
  );
}
