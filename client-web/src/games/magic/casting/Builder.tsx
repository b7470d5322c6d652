import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Card, CardButton } from "@/cards/Card";
import {
  type CardId,
  CORNERS,
  type Corner,
  cardName,
  cornerOf,
  inDeckOrder,
  keyed,
  theCard,
} from "@/cards/deck";
import { cornerCaption, type Lent, standsFor, TriangleFrame } from "@/cards/Triangle";
import { Button } from "@/ui/Button";
import { announce, toast } from "@/ui/notices";
import { cardsOf, isComplete, type Laying, place, standIn, without } from "./laying";
import "./builder.css";

const WANTED: Record<Corner, string> = {
  focus: "a teal major",
  fulcrum: "a wine major",
  cathexis: "any minor",
};

const EXPLAINED: Record<Corner, string> = {
  focus: "The focus goes on the left: a major from the Fool to the Hermit. Tap one below.",
  fulcrum: "The fulcrum goes on the right: a major from the Wheel of Fortune to the World. Tap one below.",
  cathexis: "The cathexis goes on top: any card of swords, wands, cups or pentacles. Tap one below.",
};

/** What a laying still lacks, as the reason why it cannot be cast yet. */
export function lacking(laid: Laying): string | null {
  const corner = CORNERS.find((each) => !laid[each]);
  return corner ? `Tap a card for the ${corner}.` : null;
}

interface Props {
  /** The heading of the cards to choose from: "Maggie · 9 of 9 cards". */
  title: string;
  cards: readonly CardId[];
  /** The arcana that any card may stand in for. */
  innate: readonly CardId[];
  laid: Laying;
  /** The card in this corner is a friend's, and stays. */
  lent?: Lent;
  onChange: (laid: Laying) => void;
  /** Shown in place of the triangle while it is empty. */
  idle?: ComponentChildren;
  /** Shown between the triangle and the cards. */
  children?: ComponentChildren;
}

/** The triangle, and the cards to lay in it. */
export function Builder({ title, cards, innate, laid, lent, onChange, idle, children }: Props) {
  const [offered, setOffered] = useState<CardId | null>(null);

  function lay(card: CardId) {
    const next = offered ? standIn(laid, card, offered) : place(laid, card, cards, innate);
    const corner = CORNERS.find((each) => next[each] !== laid[each]);
    if (corner) announce(`${cardName(card)}, ${cornerCaption(next, corner)}.`);
    setOffered(null);
    onChange(next);
  }

  function offer(corner: Corner) {
    const arcana = innate.find((each) => cornerOf(each) === corner);
    if (arcana) setOffered(offered === arcana ? null : arcana);
    else toast(EXPLAINED[corner]);
  }

  function slot(corner: Corner) {
    const card = laid[corner];
    if (card && corner === lent?.corner) return <Card card={card} />;
    if (card) {
      const label = `Take back ${theCard(card)}, ${cornerCaption(laid, corner)}`;
      return <CardButton card={card} label={label} onClick={() => onChange(without(laid, corner))} />;
    }
    const armed = offered && cornerOf(offered) === corner ? offered : null;
    const arcana = innate.find((each) => cornerOf(each) === corner);
    return (
      <button
        type="button"
        class={`builder-slot builder-slot-${corner}`}
        aria-pressed={arcana && !!armed}
        onClick={() => offer(corner)}
      >
        <span class="unseen">Empty {corner}: </span>
        {armed ? `tap any card, as ${theCard(armed)}` : WANTED[corner]}
        {!armed && arcana && <span class="gold"> or any card as {theCard(arcana)}</span>}
      </button>
    );
  }

  return (
    <div class="builder stack">
      {(cardsOf(laid).length === 0 && idle) || (
        <TriangleFrame
          lit={isComplete(laid)}
          lent={lent}
          card={slot}
          caption={(corner) => cornerCaption(laid, corner)}
        />
      )}
      {innate.length > 1 && (
        <div class="row centred">
          {innate.map((arcana) => (
            <Button
              key={arcana}
              kind="chip"
              pressed={offered === arcana}
              onClick={() => setOffered(offered === arcana ? null : arcana)}
            >
              A card as {theCard(arcana)}
            </Button>
          ))}
        </div>
      )}
      {lent?.corner !== "cathexis" && <SwapStandIn laid={laid} onChange={onChange} />}
      {children}
      <fieldset class="builder-cards">
        <legend class="eyebrow">{title}</legend>
        <div class="card-grid">
          {keyed(inDeckOrder(cards)).map(({ card, key, copy }) => {
            const corner = CORNERS.filter((each) => laid[each] === card && each !== lent?.corner)[copy];
            const tap = () => (corner ? onChange(without(laid, corner)) : lay(card));
            return <CardButton key={key} card={card} selected={!!corner} dimmed={!!corner} onClick={tap} />;
          })}
        </div>
      </fieldset>
    </div>
  );
}

/** Of two minors, either could be the stand-in. */
function SwapStandIn({ laid, onChange }: Pick<Props, "laid" | "onChange">) {
  const corner = CORNERS.find((each) => standsFor(laid, each));
  const card = corner && laid[corner];
  if (!corner || !card || !laid.cathexis || cornerOf(card) !== "cathexis") return null;
  return (
    <div class="builder-swap">
      <Button
        kind="quiet"
        label="Swap the stand-in and the cathexis"
        onClick={() => onChange({ ...laid, [corner]: laid.cathexis, cathexis: card })}
      >
        Swap
      </Button>
    </div>
  );
}
