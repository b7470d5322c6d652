import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { CardButton } from "@/cards/Card";
import {
  type CardId,
  CORNERS,
  type Corner,
  cardName,
  cornerOf,
  FOCUSES,
  FULCRUMS,
  MINORS,
  SUITS,
  suitOf,
  theCard,
} from "@/cards/deck";
import { CardKeys, type KeyGroup } from "@/cards/naming/CardKeys";
import { cornerCaption, TriangleFrame } from "@/cards/Triangle";
import { cardsOf, isComplete, type Laying, standIn, without } from "@/games/magic/casting/laying";
import { Button } from "@/ui/Button";
import { classes } from "@/ui/classes";
import { announce } from "@/ui/notices";
import { capitalised } from "@/ui/words";
import "./real.css";

const FITTING: Record<Corner, KeyGroup<CardId>[]> = {
  focus: [{ label: "Focus", cards: FOCUSES }],
  fulcrum: [{ label: "Fulcrum", cards: FULCRUMS }],
  cathexis: SUITS.map((suit) => ({
    label: capitalised(suit),
    cards: MINORS.filter((card) => suitOf(card) === suit),
  })),
};

export const WHERE: Record<Corner, string> = {
  focus: "on the left",
  fulcrum: "on the right",
  cathexis: "on top",
};

interface Props {
  innate: readonly CardId[];
  laid: Laying;
  onChange: (laid: Laying) => void;
  /** Shown in place of the triangle while it is empty. */
  idle?: ComponentChildren;
  /** Shown once all three are named. */
  children?: ComponentChildren;
}

/** The triangle, and a question for each corner: which of the real cards lies there? */
export function NamingBuilder({ innate, laid, onChange, idle, children }: Props) {
  const [wanted, setWanted] = useState<Corner | null>(null);
  const asked = wanted && !laid[wanted] ? wanted : CORNERS.find((corner) => !laid[corner]);

  function ask(corner: Corner) {
    setWanted(corner);
    onChange(without(laid, corner));
  }

  function slot(corner: Corner) {
    const card = laid[corner];
    if (card)
      return (
        <CardButton
          card={card}
          label={`Change ${theCard(card)}, ${cornerCaption(laid, corner)}`}
          onClick={() => ask(corner)}
        />
      );
    return (
      <button
        type="button"
        class={`builder-slot builder-slot-${corner}`}
        aria-pressed={corner === asked}
        onClick={() => ask(corner)}
      >
        <span class="unseen">The {corner}, </span>
        {WHERE[corner]}
      </button>
    );
  }

  return (
    <div class={classes("builder stack", asked && "naming-builder")}>
      {(cardsOf(laid).length === 0 && idle) || (
        <TriangleFrame lit={isComplete(laid)} card={slot} caption={(corner) => cornerCaption(laid, corner)} />
      )}
      {asked ? (
        <Question key={asked} corner={asked} innate={innate} laid={laid} onChange={onChange} />
      ) : (
        children
      )}
    </div>
  );
}

/** Where an innate arcana fits, any card may lie: one of another kind stands in for it by itself. */
function Question({ corner, innate, laid, onChange }: Props & { corner: Corner }) {
  const arcana = innate.filter((each) => cornerOf(each) === corner);
  const [offered, setOffered] = useState<CardId | null>(null);
  const others = arcana.length > 0 ? CORNERS.filter((other) => other !== corner) : [];

  function name(card: CardId) {
    const standsFor = offered ?? (cornerOf(card) !== corner && arcana[0]);
    const next = standsFor ? standIn(laid, card, standsFor) : { ...laid, [corner]: card };
    announce(`${cardName(card)}, ${cornerCaption(next, corner)}.`);
    onChange(next);
  }

  return (
    <>
      <CardKeys
        title={`Which card lies ${WHERE[corner]}?`}
        groups={[corner, ...others].flatMap((each) => FITTING[each])}
      >
        {(card) => (
          <CardButton
            key={card}
            card={card}
            off={cardsOf(laid).includes(card) && `${cardName(card)} is laid already.`}
            onClick={() => name(card)}
          />
        )}
      </CardKeys>
      <div class="row centred">
        {arcana.map((each) => (
          <Button
            key={each}
            kind="chip"
            pressed={offered === each}
            onClick={() => setOffered(offered === each ? null : each)}
          >
            A card as {theCard(each)}
          </Button>
        ))}
      </div>
    </>
  );
}
