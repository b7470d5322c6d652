import stall from "icon:shop";
import type { ComponentChildren } from "preact";
import { type CardId, DECK } from "@/cards/deck";
import { Choice } from "@/forms/Choice";
import type { Character } from "@/protocol";
import { forDm } from "@/shell/lazy";
import { goTo, route } from "@/shell/route";
import { actsFor, myCharacters } from "@/store/game";
import { isDm, view } from "@/store/view";
import { openDialog } from "@/ui/Dialog";
import { Empty } from "@/ui/Empty";
import { Secret } from "@/ui/Secret";
import { purseOf, satchelOf } from "../goods";
import { Purse } from "../Purse";
import { Deal } from "./Deal";
import { stockOf, Wares } from "./Wares";

const KeeperActions = forDm(async () => (await import("./keeping")).KeeperActions);
const OpenMarket = forDm(async () => (await import("./keeping")).OpenMarket);

const restock = async (card: CardId) => (await import("./keeping")).restock(card);

const KEEPER = "";

const deal = (kind: "buy" | "sell", customer: Character, card: CardId): void =>
  openDialog(
    (close) => <Deal kind={kind} card={card} customer={customer} onClose={close} />,
    () => actsFor(customer.id),
  );

function Stalls({ customer, children }: { customer?: Character; children?: ComponentChildren }) {
  const wares = DECK.filter(stockOf);
  const pick = (card: CardId) => (customer ? deal("buy", customer, card) : isDm() && restock(card));
  return (
    <section class="stack" aria-label="For sale">
      <div class="row spread">
        <h2 class="eyebrow">For sale</h2>
        {children}
      </div>
      {wares.length === 0 && <p class="muted">The stalls are bare, but the market still buys.</p>}
      <Wares cards={wares} countOf={stockOf} purse={customer && purseOf(customer)} onPick={pick} />
    </section>
  );
}

function Selling({ customer }: { customer: Character }) {
  const cards = satchelOf(customer);
  const countOf = (card: CardId) => cards.filter((each) => each === card).length;
  return (
    <section class="satchel-leather stack" aria-label="To sell">
      <h2 class="eyebrow">Sell from {customer.name}’s satchel</h2>
      {cards.length === 0 && <p class="muted">The satchel is empty.</p>}
      <Wares cards={cards} countOf={countOf} onPick={(card) => deal("sell", customer, card)} />
    </section>
  );
}

function Shopping({ customer }: { customer: Character }) {
  return (
    <>
      <Stalls customer={customer}>
        <p class="satchel-purse">
          <Purse sum={purseOf(customer)} />
        </p>
      </Stalls>
      <Selling customer={customer} />
    </>
  );
}

/** The address is `#/market/<character>`. With none, a player shops as their first and the DM keeps the stalls. */
export function Market() {
  if (!view.market) {
    if (isDm()) return <OpenMarket />;
    return (
      <Empty
        icon={stall}
        title="No market is open"
        text="When the DM opens one, you can buy and sell cards here."
      />
    );
  }
  const customers = isDm() ? view.characters.filter(({ hidden }) => !hidden) : myCharacters();
  const customer = customers.find(({ id }) => id === route.value[1]) ?? (isDm() ? undefined : customers[0]);
  const options = customers.map(({ id, name }) => ({ value: id, label: name }));
  if (isDm()) options.unshift({ value: KEEPER, label: "The shopkeeper" });
  return (
    <>
      {options.length > 1 && (
        <Choice
          label="Here as"
          options={options}
          value={customer?.id ?? KEEPER}
          onChange={(id) => goTo("market", id)}
        />
      )}
      {!customer ? (
        <Stalls>
          <KeeperActions />
        </Stalls>
      ) : isDm() ? (
        <Secret title={`You are acting for ${customer.name}`}>
          <Shopping customer={customer} />
        </Secret>
      ) : (
        <Shopping customer={customer} />
      )}
    </>
  );
}
