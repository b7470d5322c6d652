import { useState } from "preact/hooks";
import { EdgeChoice } from "@/forms/EdgeChoice";
import type { Edge, TestOdds } from "@/protocol";
import { useQuery } from "@/store/queries";
import { mySeat } from "@/store/view";
import { classes } from "@/ui/classes";
import { Loaded } from "@/ui/Loaded";
import { planOf } from "../terms/trials";
import "./chart.css";

const GRID = [100, 75, 50, 25, 0];

const exactly = (chance: number): string => `${(chance * 100).toFixed(1)}%`;

interface Props {
  odds: TestOdds[];
  /** The standard deck's, to compare with. */
  standard?: TestOdds[];
}

/** Past its last target, the standard deck's chance no longer changes. */
const standardAt = (standard: TestOdds[], target: number): number =>
  (standard[target] ?? standard.at(-1))?.success ?? 0;

/** Drawn with boxes, so that its labels stay one size on any screen. */
export function Columns({ odds, standard }: Props) {
  const labelEvery = odds.length > 24 ? 5 : 2;
  return (
    <>
      <div
        class={classes("chart small", standard && "chart-compared")}
        role="img"
        aria-label="Success by target, against a d20. The figures follow."
      >
        <div class="chart-scale muted">
          {GRID.map((line) => (
            <span key={line}>{line}%</span>
          ))}
        </div>
        <div class="chart-plot">
          {odds.map(({ target, success, d20 }) => (
            <div
              key={target}
              class="chart-column"
              style={{
                "--deck": success,
                "--d20": d20,
                "--standard": standard && standardAt(standard, target),
              }}
            >
              <span class="muted">{target % labelEvery === 0 && target}</span>
            </div>
          ))}
        </div>
      </div>
      <p class="row centred small">
        <span class="chart-key-deck">{standard ? "This deck" : "The deck"}</span>
        {standard && <span class="chart-key-standard">Standard</span>}
        <span class="chart-key-d20">{standard ? "A d20" : "A d20, rolled under"}</span>
      </p>
    </>
  );
}

export function Figures({ odds, standard }: Props) {
  const fumbles = odds.some(({ critical_failure }) => critical_failure > 0);
  const headings = [
    "Target",
    "Deck",
    ...(standard ? ["Standard"] : []),
    "d20",
    "Critical",
    ...(fumbles ? ["Critical failure"] : []),
  ];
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
            {standard && <td>{exactly(standardAt(standard, row.target))}</td>}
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
  const chart = useQuery({ type: "test.chart", edge, deck: planOf(mySeat()) }, []);
  return (
    <section class="panel stack">
      <h2>Your chances</h2>
      <p class="muted">Success by target, from a full deck under this campaign’s settings.</p>
      <EdgeChoice label="Draw" value={edge} onChange={setEdge} />
      <Loaded from={chart}>
        {({ odds }) => (
          <>
            <Columns odds={odds} />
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
