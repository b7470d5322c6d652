// How long a spell list takes to import, from the first byte sent to the answer, which follows the commit.
import assert from "node:assert/strict";
import { asterism, Campaign } from "../contenders/asterism.mjs";
import { interleave, medianRows, printTable, target } from "../support/figures.mjs";
import { millisecondsFor } from "../support/load.mjs";
import { bodyOf } from "../support/program.mjs";

const MULTIPLES = [1, 2, 5, 10];

export async function listImport({ rounds }) {
  const server = await asterism.start();
  // Another campaign's list, so that nearly every entry changes. Larger files repeat its rows.
  const list = await bodyOf(await (await new Campaign(server).found()).api("GET", "spell-list"));
  const [header, ...rows] = String(list).trimEnd().split("\n");

  const trial = (times) => async () => {
    const body = Buffer.from([header, ...Array(times).fill(rows).flat()].join("\n"));
    const campaign = await new Campaign(server).found();
    const took = await millisecondsFor(async () => {
      const report = JSON.parse(
        await bodyOf(await campaign.api("PUT", "spell-list", { type: "text/csv", body })),
      );
      assert(report.applied && report.found === rows.length);
    });
    return { took, perRow: (1000 * took) / (times * rows.length) };
  };
  const names = MULTIPLES.map((times) => `${times * rows.length} rows`);
  const results = await interleave(
    rounds,
    Object.fromEntries(MULTIPLES.map((times, index) => [names[index], trial(times)])),
  );
  await server.stop();

  printTable("Importing a spell list", medianRows(results, { ms: "took", "µs a row": "perRow" }));
  const full = results.map((round) => round[names[0]].took);
  const growth = results.map((round, index) => round[names.at(-1)].took / full[index]);
  return [
    target("ms to import a full list", full, { atMost: 1000 }),
    target("importing ten times its rows, times as long", growth, { atMost: 10 }),
  ];
}
