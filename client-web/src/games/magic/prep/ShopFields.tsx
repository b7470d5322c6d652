import { Card } from "@/cards/Card";
import { pickCard } from "@/cards/CardPicker";
import { type CardId, cardName, DECK } from "@/cards/deck";
import { NumberField } from "@/forms/fields";
import type { Ware } from "@/protocol";
import { limits } from "@/protocol/constants";
import { Button } from "@/ui/Button";
import "./prep.dm.css";

const A_HANDFUL = 4;

function WareRow({ ware, onChange }: { ware: Ware; onChange: (ware: Ware | null) => void }) {
  const name = cardName(ware.card);
  return (
    <fieldset class="prep-ware" aria-label={name}>
      <Card card={ware.card} size="small" />
      <NumberField
        label="For sale"
        required
        min={1}
        max={limits.wares}
        value={ware.count || null}
        onChange={(count) => onChange({ ...ware, count: count ?? 0 })}
      />
      <NumberField
        label="Price"
        placeholder="rolled"
        min={0}
        max={limits.gold}
        value={ware.price ?? null}
        onChange={(price) => onChange({ ...ware, price: price ?? undefined })}
      />
      <Button kind="quiet" label={`Remove ${name} from the shop`} onClick={() => onChange(null)}>
        ✕
      </Button>
    </fieldset>
  );
}

/** The stock of a market that has yet to open. */
export function ShopFields({ value, onChange }: { value: Ware[]; onChange: (shop: Ware[]) => void }) {
  const unstocked = DECK.filter((card) => !value.some((ware) => ware.card === card));
  const off = unstocked.length === 0 && "Every card is in the shop.";
  const stock = (cards: CardId[]) => onChange([...value, ...cards.map((card) => ({ card, count: 1 }))]);

  async function choose() {
    const card = await pickCard("Stock a card", unstocked);
    if (card) stock([card]);
  }

  function stockAtRandom() {
    const left = [...unstocked];
    const draw = () => left.splice(Math.floor(Math.random() * left.length), 1);
    stock(Array.from({ length: A_HANDFUL }, draw).flat());
  }

  return (
    <fieldset class="field">
      <legend>A shop</legend>
      {value.map((ware) => (
        <WareRow
          key={ware.card}
          ware={ware}
          onChange={(next) => onChange(value.flatMap((other) => (other === ware ? (next ?? []) : other)))}
        />
      ))}
      <div class="row">
        <Button off={off} onClick={choose}>
          Stock a card
        </Button>
        <Button off={off} onClick={stockAtRandom}>
          Stock {A_HANDFUL} at random
        </Button>
      </div>
    </fieldset>
  );
}
