import { Card } from "@/cards/Card";
import type { EventOf, TestOutcome } from "@/protocol";
import { attributeName } from "@/store/game";
import { ownAddition } from "../terms/words";
import "./tests.css";

const DEEDS: Record<TestOutcome, string> = {
  critical_success: "succeeds critically",
  success: "succeeds",
  failure: "fails",
  critical_failure: "fails critically",
};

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
