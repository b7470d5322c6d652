// Medians, ratios, and the tables that show them.

export function percentile(values, percent) {
  const sorted = Float64Array.from(values).sort();
  return sorted[Math.min(Math.floor((sorted.length * percent) / 100), sorted.length - 1)];
}

export const median = (values) => percentile(values, 50);

/** Runs each named trial once a round, starting one further on each time, so that drift favours none. */
export async function interleave(rounds, trials) {
  const names = Object.keys(trials);
  const results = [];
  for (let round = 0; round < rounds; round++) {
    results.push({});
    for (let turn = 0; turn < names.length; turn++) {
      const name = names[(round + turn) % names.length];
      results[round][name] = await trials[name]();
    }
  }
  return results;
}

/** A row for each trial, with the median over the rounds of each column: `{heading: field}`. */
export function medianRows(rounds, columns) {
  const cellsOf = (name) =>
    Object.entries(columns).map(([heading, field]) => [
      heading,
      median(rounds.map((round) => round[name][field])),
    ]);
  return Object.keys(rounds[0]).map((name) => ({ "": name, ...Object.fromEntries(cellsOf(name)) }));
}

function written(value) {
  if (typeof value !== "number") return value ?? "";
  if (!Number.isFinite(value)) throw new Error("A figure could not be measured.");
  return value.toLocaleString(
    "en",
    value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );
}

/** In Markdown. */
export function printTable(title, rows) {
  const headings = Object.keys(rows[0]);
  const lines = [headings, ...rows.map((row) => headings.map((heading) => written(row[heading])))];
  const widths = headings.map((_, column) => Math.max(3, ...lines.map((cells) => cells[column].length)));
  lines.splice(
    1,
    0,
    widths.map((width) => "-".repeat(width)),
  );
  const padded = (cells) => cells.map((cell, column) => cell.padEnd(widths[column])).join(" | ");
  console.log(`\n## ${title}\n\n${lines.map((cells) => `| ${padded(cells)} |`).join("\n")}`);
}

/** A row of the closing table. `values` has one from each round; the limit is `atLeast` or `atMost`. */
export function target(measure, values, { atLeast, atMost, goal }) {
  const value = median(values);
  const reaches = (limit) => (atLeast === undefined ? value <= limit : value >= limit);
  const verdict = reaches(atLeast ?? atMost) ? "met" : "MISSED";
  return {
    measure,
    median: value,
    range: values.length > 1 ? `${written(Math.min(...values))} to ${written(Math.max(...values))}` : "",
    "must be": atLeast === undefined ? `at most ${written(atMost)}` : `at least ${atLeast}`,
    goal,
    verdict: goal !== undefined && reaches(goal) ? "goal met" : verdict,
  };
}
