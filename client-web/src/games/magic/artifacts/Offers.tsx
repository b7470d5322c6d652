import { CardRow } from "@/cards/CardRow";
import type { Character, Goods, Trade } from "@/protocol";
import { send } from "@/store/commands";
import { characterById } from "@/store/game";
import { view } from "@/store/view";
import { Button } from "@/ui/Button";
import { goodsInWords, isEmpty, shortfall } from "./goods";
import { Purse } from "./Purse";

export const nameOf = (id: string): string => characterById(id)?.name ?? "Someone";
const decline = ({ id }: Trade) => send({ type: "trade.decline", trade: id });

function Half({ title, goods }: { title: string; goods: Goods }) {
  if (isEmpty(goods)) return null;
  return (
    <div class="stack tight offer-half">
      <p class="muted small">{title}</p>
      {goods.cards.length > 0 && <CardRow label={title} cards={goods.cards} />}
      {goods.gold > 0 && <Purse sum={goods.gold} />}
    </div>
  );
}

export function Incoming({ trade, to }: { trade: Trade; to: Character }) {
  const title = isEmpty(trade.give)
    ? `${nameOf(trade.from)} asks ${to.name} for a gift`
    : `${nameOf(trade.from)} offers ${to.name} ${isEmpty(trade.ask) ? "a gift" : "a trade"}`;
  return (
    <section class="offer panel stack" aria-label={title}>
      <h2 class="eyebrow centred">{title}</h2>
      <div class="columns">
        <Half title="You get" goods={trade.give} />
        <Half title="You give" goods={trade.ask} />
      </div>
      <div class="columns">
        <Button
          kind="gold"
          wide
          off={shortfall(to, trade.ask)}
          onClick={() => send({ type: "trade.accept", trade: trade.id })}
        >
          Accept
        </Button>
        <Button wide onClick={() => decline(trade)}>
          Decline
        </Button>
      </div>
    </section>
  );
}

function Outgoing({ trade }: { trade: Trade }) {
  const [give, ask] = [goodsInWords(trade.give), goodsInWords(trade.ask)];
  const terms = give ? `accept ${give}${ask && ` for ${ask}`}` : `give ${ask}`;
  return (
    <div class="panel row prompt-idle">
      <p class="grow small">
        Waiting for <b>{nameOf(trade.to)}</b> to {terms}.
      </p>
      <Button onClick={() => decline(trade)}>Withdraw</Button>
    </div>
  );
}

/** The open offers to and from one character. */
export function Offers({ character }: { character: Character }) {
  return (
    <>
      {view.trades.map((trade) => {
        if (trade.to === character.id) return <Incoming key={trade.id} trade={trade} to={character} />;
        return trade.from === character.id && <Outgoing key={trade.id} trade={trade} />;
      })}
    </>
  );
}
