import { STANDARD_PLAN, suitName } from "@/cards/plan";
import { TestCard } from "@/cards/TestCard";
import { mySeat, view } from "@/store/view";
import { Ruling } from "@/ui/Rule";
import { OracleRules } from "../oracle/rules";
import { cardsOfDeck, planOf } from "../terms/trials";
import { THEME_HEADINGS } from "../terms/words";
import { Chart } from "./Chart";
import { ContestRules, DrawingRules, EdgeRules } from "./rules";

function WholeDeck() {
  const faces = cardsOfDeck(mySeat());
  return (
    <details>
      <summary>Every card of your test deck</summary>
      <ul class="card-grid plain-list">
        {faces.map(({ card }) => (
          <li key={card}>
            <TestCard card={card} faces={faces} />
          </li>
        ))}
      </ul>
    </details>
  );
}

export function RulesSection() {
  const plan = planOf(mySeat());
  const ownThemes = plan.suits.flatMap(({ suit, theme }) => (theme ? [[suit, theme] as const] : []));
  const themes = [...new Map([...Object.entries(view.settings.themes), ...ownThemes])];
  return (
    <>
      <section class="panel stack">
        <h2>Tarot Blackjack</h2>
        <DrawingRules />
        <EdgeRules />
        <ContestRules />
        <p>
          A test may have a <b>floor</b>.{" "}
          <Ruling>A card at or under it fails, though not the Fool, nor a card equal to the target.</Ruling>
        </p>
        <OracleRules />
        {plan !== STANDARD_PLAN && <WholeDeck />}
      </section>
      {themes.length > 0 && (
        <section class="panel stack">
          <h2>{THEME_HEADINGS[view.settings.theme_heading]}</h2>
          <p class="muted">When a result needs colour, above all a failure, take it from the suit’s theme.</p>
          <table>
            <tbody>
              {themes.map(([suit, theme]) => (
                <tr key={suit}>
                  <th scope="row" class="tests-suit">
                    {suitName(suit, plan)}
                  </th>
                  <td dir="auto">{theme}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </section>
      )}
      <Chart />
    </>
  );
}
