// Every contender under the same load, and then at one quiet table.
import { closeSync, fdatasyncSync, openSync, writeSync } from "node:fs";
import { join } from "node:path";
import { interleave, medianRows, percentile, printTable, target } from "../support/figures.mjs";
import { load, openTables, shutDown } from "../support/load.mjs";
import { folderOnDisk } from "../support/program.mjs";

/** The least that a commit can be: one page written over an old one, and flushed. */
function bareCommits(folder, seconds) {
  const page = Buffer.alloc(4096, 1);
  const pages = 1000;
  const file = openSync(join(folder, "log"), "w");
  for (let count = 0; count < pages; count++) writeSync(file, page);
  fdatasyncSync(file);
  const latencies = [];
  for (const end = performance.now() + seconds * 1000; performance.now() < end; ) {
    const start = performance.now();
    writeSync(file, page, 0, page.length, (latencies.length % pages) * page.length);
    fdatasyncSync(file);
    latencies.push(performance.now() - start);
  }
  closeSync(file);
  return { p50: percentile(latencies, 50), p99: percentile(latencies, 99) };
}

export async function compare(plan) {
  const { campaigns, rounds, seconds } = plan;
  const entrants = [];
  const enter = async (contender, count, warmUpSeconds) => {
    const server = await contender.start();
    const tables = await openTables(contender, server, count);
    await load(tables, warmUpSeconds);
    entrants.push({ name: contender.name, server, tables });
  };
  for (const contender of [...plan.contenders, ...plan.yardsticks]) {
    await enter(contender, campaigns, plan.warmUpSeconds);
  }
  const trials = (run) => Object.fromEntries(entrants.map(({ name, tables }) => [name, () => run(tables)]));

  const busy = await interleave(
    rounds,
    trials((tables) => load(tables, seconds)),
  );
  const latency = { "p50 ms": "p50", "p99 ms": "p99" };
  const cost = { "CPU µs a command": "cpu", "commands a second": "perSecond", "bytes a command": "bytes" };
  printTable(`${campaigns} busy tables`, medianRows(busy, { ...cost, ...latency }));

  for (const yardstick of plan.quietYardsticks) await enter(yardstick, 1, seconds / 3);
  const folder = folderOnDisk();
  const quiet = await interleave(rounds, {
    ...trials((tables) => load(tables.slice(0, 1), seconds / 3)),
    "one commit": () => bareCommits(folder, seconds / 3),
  });
  printTable("One quiet table", medianRows(quiet, latency));

  for (const { server, tables } of entrants) await shutDown(server, tables);
  return entrants.length > 1 ? targets(busy, quiet) : [];
}

function targets(busy, quiet) {
  const ratios = (field, over, under) => busy.map((round) => round[over][field] / round[under][field]);
  const quietRatio = (round) => round.Asterism.p50 / round["the floor, saving"].p50;
  return [
    [
      "commands a CPU-second, times boardgame.io's",
      ratios("cpu", "boardgame.io", "Asterism"),
      { atLeast: 5, goal: 10 },
    ],
    [
      "commands a CPU-second, times Colyseus's",
      ratios("cpu", "Colyseus", "Asterism"),
      { atLeast: 1.3, goal: 2.5 },
    ],
    [
      "CPU for a command, times the floor's",
      ratios("cpu", "Asterism", "the floor"),
      { atMost: 2, goal: 1.3 },
    ],
    [
      "busy p99, times lower than boardgame.io's",
      ratios("p99", "boardgame.io", "Asterism"),
      { atLeast: 4, goal: 8 },
    ],
    ["quiet median, times that of a floor that saves", quiet.map(quietRatio), { atMost: 2.2, goal: 1.5 }],
    ["bytes sent for a command", busy.map((round) => round.Asterism.bytes), { atMost: 5723, goal: 3000 }],
  ].map((row) => target(...row));
}
