import { Card } from "@/cards/Card";
import { cardName } from "@/cards/deck";
import type { Draw, TestResult } from "@/protocol";
import { playsRealCards } from "@/store/game";
import { view } from "@/store/view";
import { classes } from "@/ui/classes";
import { OUTCOMES, succeeds, THEME_HEADINGS } from "../terms/words";

function DrawnCards({ draw }: { draw: Draw }) {
  return (
    <li
      class={classes("test-draw", !draw.kept && "test-draw-dropped")}
      style={{ "--cards": draw.cards.length }}
    >
      <span class="test-draw-cards">
        {draw.cards.map((card) => (
          <Card key={card} card={card} turning />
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

/** What the kept card comes to, and what it suggests for the story. */
export function Reading({ result, target }: { result: TestResult; target: number }) {
  const { outcome, value, card, theme, keywords, meaning, draws } = result;
  const onAce = draws.some(({ kept, cards }) => kept && cards.length > 1) && card !== "fool";
  return (
    <>
      <p class={`test-outcome test-${outcome}`}>{OUTCOMES[outcome]}</p>
      <p>
        {card === "fool" ? (
          "The Fool always succeeds"
        ) : (
          <>
            {onAce && "A total of "}
            <b>{value}</b> against <b>{target}</b>
          </>
        )}
        {result.redrawn && ", on the redraw"}
      </p>
      {playsRealCards() ? (
        <p class="gold">
          {result.shuffled
            ? "Shuffle every card back into the deck."
            : "Leave what was drawn out of the deck."}
        </p>
      ) : (
        result.shuffled && <p class="small gold">The Fool has shuffled the deck.</p>
      )}
      {result.suits_match && view.settings.suit_match === "bonus" && (
        <p class="small gold">The suits match: the story owes a bonus.</p>
      )}
      {theme && (
        <p class={classes("test-theme", !succeeds(outcome) && "test-theme-looming")}>
          <span class="muted small">{THEME_HEADINGS[view.settings.theme_heading]} </span>
          <bdi>{theme}</bdi>
        </p>
      )}
      <p class="test-meaning small">
        <b>{cardName(card)}</b>: {keywords}. <i class="muted">{meaning}</i>
      </p>
    </>
  );
}
