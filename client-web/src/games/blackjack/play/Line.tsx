import { TestCard } from "@/cards/TestCard";
import type { EventOf } from "@/protocol";
import { attributeName } from "@/store/game";
import { DEEDS, facesDrawn, ownAddition, shuffleLine } from "../terms/words";
import { Triggered } from "./Result";
import "./tests.css";

/** A result in the chronicle. */
export function Line({ event: { terms, result, reason, secret } }: { event: EventOf<"test.resolved"> }) {
  const { card, outcome, draws, theme } = result;
  const against = `${terms.attribute ? attributeName(terms.attribute) : "Target"} ${terms.target}`;
  const drawn = draws.map(({ value }) => value).join(" and ");
  return (
    <div class="test-line">
      <TestCard card={card} faces={facesDrawn(result)} size="small" />
      <div>
        <p>
          <b>
            <bdi>{terms.name}</bdi> <span class={`test-${outcome}`}>{DEEDS[outcome]}</span>
          </b>
          {secret && " in secret"} {reason && <i class="muted">({reason})</i>}
        </p>
        <p class="muted small">
          {against}
          {terms.floor !== undefined && `, floor ${terms.floor}`}
          {terms.edge && ` with ${terms.edge}`}, {result.redrawn ? "redrew" : "drew"} {drawn}.
          {result.suits_match && " The suits match."}
          {shuffleLine(result) && ` ${shuffleLine(result)}`}
        </p>
        {terms.own && <p class="small gold">{ownAddition(terms)}</p>}
        <Triggered result={result} />
        {theme && <p class="small">Theme: {theme}</p>}
      </div>
    </div>
  );
}
