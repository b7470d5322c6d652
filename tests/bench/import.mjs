// How long a spell list takes to import, from the first byte sent to the answer, which follows the commit.
// Usage: node tests/bench/import.mjs [rounds]
import { cpus } from "node:os";
import { Campaign } from "../server/support/campaign.mjs";
import { Server } from "../server/support/server.mjs";

const ROUNDS = Number(process.argv[2] ?? 7);
const MULTIPLES = [1, 2, 5, 10];

const stops = [];
const server = await Server.start({ after: (stop) => stops.push(stop) }, { flags: ["--rate-limit", "0"] });

// Another campaign's list, so that nearly every entry changes. Larger files repeat its rows.
const { text } = await (await Campaign.create(server)).dm.http("GET", "spell-list");
const [header, ...rows] = text.trimEnd().split("\n");
const files = MULTIPLES.map((times) => Buffer.from([header, ...Array(times).fill(rows).flat()].join("\n")));

async function millisecondsToImport(body) {
  const { dm } = await Campaign.create(server);
  const start = performance.now();
  const response = await fetch(new URL(dm.campaign.api("spell-list"), server.url), {
    method: "PUT",
    headers: { authorization: `Bearer ${dm.key}`, "content-type": "text/csv" },
    body,
  });
  const { applied, found } = await response.json();
  const elapsed = performance.now() - start;
  if (!applied || found !== rows.length) throw new Error(`The import failed with status ${response.status}.`);
  return elapsed;
}

// The sizes take turns, so that a machine whose speed drifts slows them all alike.
const timings = files.map(() => []);
for (let round = 0; round < ROUNDS; round++) {
  for (const [index, file] of files.entries()) timings[index].push(await millisecondsToImport(file));
}
for (const stop of stops) await stop();

const medians = timings.map((times) => times.sort((a, b) => a - b)[Math.floor(times.length / 2)]);
console.log(`Spell list import: medians of ${ROUNDS} rounds on ${cpus().length} cores of ${cpus()[0].model}`);
console.table(
  MULTIPLES.map((times, index) => ({
    rows: times * rows.length,
    ms: Number(medians[index].toFixed(1)),
    "µs a row": Number(((1000 * medians[index]) / (times * rows.length)).toFixed(2)),
  })),
);
