import { Card } from "@/cards/Card";
import type { EventOf } from "@/protocol";
import { attributeName } from "@/store/game";
import { DEEDS, ownAddition } from "../terms/words";
import "./tests.css";

/** A result in the chronicle. */
export function Line({ event: { terms, result, reason, secret } }: { event: EventOf<"test.resolved"> }) {
  const { card, outcome, draws, theme } = result;
  const against = `${terms.attribute ? attributeName(terms.attribute) : "Target"} ${terms.target}`;
  const drawn = draws.map(({ value }) => value).join(" and ");
  return (
    <div class="test-line">
      <Card card={card} size="small" />
      <div>
        <p>
          <b>
            <bdi>{terms.name}</bdi> <span class={`test-${outcome}`}>{DEEDS[outcome]}</span>
          </b>
          {secret && " in secret"} {reason && <i class="muted">{reason}</i>}
        </p>
        <p class="muted small">
          {against}
          {terms.edge && ` with ${terms.edge}`}, {result.redrawn ? "redrew" : "drew"} {drawn}.
          {result.suits_match && " The suits match."}
          {result.shuffled && " The Fool shuffles the deck."}
        </p>
        {terms.own && <p class="small gold">{ownAddition(terms)}</p>}
        {theme && <p class="small">Theme: {theme}</p>}
      </div>
    </div>
  );
}
