import { Card } from "@/cards/Card";
import { CORNERS, type Suit } from "@/cards/deck";
import { Pip } from "@/cards/pips";
import { inWords, type Outline } from "./subjects";
import "./outline.css";

export function SuitSign({ suit }: { suit: Suit }) {
  return (
    <svg class="suit-sign" viewBox="-14 -19 28 38" aria-hidden="true">
      <Pip suit={suit} x={0} y={0} scale={1} />
    </svg>
  );
}

/** Three small cards. A blank stands for one that is unknown, or for any card of a suit. */
export function OutlineCards({ of }: { of: Outline }) {
  return (
    <span class="outline" role="img" aria-label={inWords(of)}>
      {CORNERS.map((corner) => {
        const card = of[corner];
        if (card) return <Card key={corner} card={card} />;
        if (corner !== "cathexis" || !of.suit) {
          return (
            <span key={corner} class="outline-blank">
              ?
            </span>
          );
        }
        return (
          <span key={corner} class={`outline-blank outline-any card-${of.suit}`}>
            any
            <SuitSign suit={of.suit as Suit} />
          </span>
        );
      })}
    </span>
  );
}
