import { view } from "@/store/view";
import { capitalised } from "@/ui/words";
import { THEME_HEADINGS } from "../terms/words";
import { Chart } from "./Chart";
import { ContestRules, DrawingRules, EdgeRules } from "./rules";

export function RulesSection() {
  const themes = Object.entries(view.settings.themes);
  return (
    <>
      <section class="panel stack">
        <h2>Tarot Blackjack</h2>
        <DrawingRules />
        <EdgeRules />
        <ContestRules />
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
                    {capitalised(suit)}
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
