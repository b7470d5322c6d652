import type { ComponentChildren } from "preact";
import { faceIn, nameOf } from "@/cards/plan";
import { TestCard } from "@/cards/TestCard";
import type { Draw, TestResult, TestTerms } from "@/protocol";
import { playsRealCards } from "@/store/game";
import { view } from "@/store/view";
import { classes } from "@/ui/classes";
import { Theme } from "../terms/Theme";
import { facesDrawn, foolOf, OUTCOMES, shuffleLine, succeeds } from "../terms/words";

function DrawnCards({ draw }: { draw: Draw }) {
  return (
    <li
      class={classes("test-draw", !draw.kept && "test-draw-dropped")}
      style={{ "--cards": draw.cards.length }}
    >
      <span class="test-draw-cards">
        {draw.cards.map((card) => (
          <TestCard key={card} card={card} faces={draw.faces} turning />
        ))}
      </span>
      <span class="test-value">
        <span class="unseen">{draw.kept ? "Value " : "Not kept, value "}</span>
        {draw.value}
      </span>
    </li>
  );
}

export function Draws({ draws }: { draws: Draw[] }) {
  return (
    <ol class="test-draws plain-list" aria-label="Cards drawn">
      {draws.map((draw) => (
        <DrawnCards key={draw.cards.join()} draw={draw} />
      ))}
    </ol>
  );
}

export function Triggered({ result }: { result: TestResult }) {
  return (
    <>
      {[...new Set(result.triggers)].map((line) => (
        <p key={line} class="test-trigger">
          <span class="unseen">Trigger: </span>
          <bdi>{line}</bdi>
        </p>
      ))}
    </>
  );
}

interface ReadingProps {
  result: TestResult;
  terms: TestTerms;
  children?: ComponentChildren;
}

/** What the kept card comes to, and what it suggests for the story. */
export function Reading({ result, terms: { target, floor = -1 }, children }: ReadingProps) {
  const { outcome, value, card, theme, keywords, meaning, draws } = result;
  const faces = facesDrawn(result);
  const name = nameOf(card, faces);
  const onAce = draws.some(({ kept, cards }) => kept && cards.length > 1);
  return (
    <>
      <p class={`test-outcome test-${outcome}`}>{OUTCOMES[outcome]}</p>
      <p>
        {card === "fool" || faceIn(faces, card)?.fool ? (
          `${name} always succeeds`
        ) : (
          <>
            {onAce && "A total of "}
            <b>{value}</b> against <b>{target}</b>
            {value < target && value <= floor && ", but not above the floor"}
          </>
        )}
        {result.redrawn && ", on the redraw"}
      </p>
      {children}
      {!playsRealCards() && shuffleLine(result) && (
        <p class="small gold">
          {result.shuffled ? `${foolOf(result)} has shuffled the deck.` : shuffleLine(result)}
        </p>
      )}
      {result.suits_match && view.settings.suit_match === "bonus" && (
        <p class="small gold">The suits match: the story owes a bonus.</p>
      )}
      <Triggered result={result} />
      {theme && <Theme theme={theme} looming={!succeeds(outcome)} />}
      <p class="test-meaning small">
        <b>{name}</b>
        {keywords && `: ${keywords}.`} <i class="muted">{meaning}</i>
      </p>
    </>
  );
}
