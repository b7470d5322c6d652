import { useState } from "preact/hooks";
import type { Edge, TestOdds } from "@/protocol";
import { useQuery } from "@/store/queries";
import { Loaded } from "@/ui/Loaded";
import { EdgeChoice } from "../terms/Adjustments";
import "./chart.css";

const GRID = [100, 75, 50, 25, 0];

const exactly = (chance: number): string => `${(chance * 100).toFixed(1)}%`;

/** Drawn with boxes, so that its labels stay one size on any screen. */
function Columns({ odds }: { odds: TestOdds[] }) {
  return (
    <div class="chart small" role="img" aria-label="Success by target, against a d20. The figures follow.">
      <div class="chart-scale muted">
        {GRID.map((line) => (
          <span key={line}>{line}%</span>
        ))}
      </div>
      <div class="chart-plot">
        {odds.map(({ target, success, d20 }) => (
          <div key={target} class="chart-column" style={{ "--deck": success, "--d20": d20 }}>
            <span class="muted">{target % 2 === 0 && target}</span>
          </div>
        ))}
      </div>
    </div>
  );
}

function Figures({ odds }: { odds: TestOdds[] }) {
  const fumbles = odds.some(({ critical_failure }) => critical_failure > 0);
  const headings = ["Target", "Deck", "d20", "Critical", ...(fumbles ? ["Critical failure"] : [])];
  return (
    <table class="chart-figures small">
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {odds.map((row) => (
          <tr key={row.target}>
            <th scope="row">{row.target}</th>
            <td>{exactly(row.success)}</td>
            <td>{exactly(row.d20)}</td>
            <td>{exactly(row.critical_success)}</td>
            {fumbles && <td>{exactly(row.critical_failure)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Chart() {
  const [edge, setEdge] = useState<Edge>();
  const chart = useQuery({ type: "test.chart", edge }, []);
  return (
    <section class="panel stack">
      <h2>Your chances</h2>
      <p class="muted">Success by target, from a full deck under this campaign’s settings.</p>
      <EdgeChoice value={edge} onChange={setEdge} />
      <Loaded from={chart}>
        {({ odds }) => (
          <>
            <Columns odds={odds} />
            <p class="row centred small">
              <span class="chart-key-deck">The deck</span>
              <span class="chart-key-d20">A d20, rolled under</span>
            </p>
            <details>
              <summary>The exact figures</summary>
              <Figures odds={odds} />
            </details>
          </>
        )}
      </Loaded>
    </section>
  );
}
