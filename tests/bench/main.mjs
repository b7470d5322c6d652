// Usage: ./run bench [--smoke] [PART...]     docs/performance.md describes the parts.
import { cpus, release, totalmem } from "node:os";
import { relative } from "node:path";
import { asterism, binary } from "./contenders/asterism.mjs";
import { boardgameIo, untunedBoardgameIo } from "./contenders/boardgame-io.mjs";
import { colyseus } from "./contenders/colyseus.mjs";
import { floor, savingFloor } from "./contenders/floor.mjs";
import { backup } from "./parts/backup.mjs";
import { client } from "./parts/client.mjs";
import { compare } from "./parts/compare.mjs";
import { crowd } from "./parts/crowd.mjs";
import { decade } from "./parts/decade.mjs";
import { history } from "./parts/history.mjs";
import { listImport } from "./parts/import.mjs";
import { memory } from "./parts/memory.mjs";
import { noisy } from "./parts/noisy.mjs";
import { pace } from "./parts/pace.mjs";
import { printTable } from "./support/figures.mjs";
import { pinTheLoad, root } from "./support/program.mjs";

const PARTS = { compare, memory, crowd, history, decade, noisy, backup, import: listImport, client, pace };

const FULL = {
  contenders: [asterism, boardgameIo, colyseus],
  yardsticks: [untunedBoardgameIo, floor],
  quietYardsticks: [savingFloor],
  rounds: 7,
  seconds: 3,
  warmUpSeconds: 8,
  settleSeconds: 5,
  campaigns: 200,
  crowd: 2_000,
  commandsBeforeWeighing: 150,
  stored: 10_000,
  youngEvents: 1_000,
  oldEvents: 100_000,
  commandsInYear: 52 * 200,
  parties: 24,
  evenings: 12,
};

/** Shows only that the benchmark runs. It needs neither the peers nor the floor. */
const SMOKE = {
  contenders: [asterism],
  yardsticks: [],
  quietYardsticks: [],
  rounds: 1,
  seconds: 0.3,
  warmUpSeconds: 0.1,
  settleSeconds: 0,
  campaigns: 4,
  crowd: 11,
  commandsBeforeWeighing: 25,
  stored: 15,
  youngEvents: 50,
  oldEvents: 500,
  commandsInYear: 60,
  parties: 1,
  evenings: 1,
};

const words = process.argv.slice(2);
const plan = words.includes("--smoke") ? SMOKE : FULL;
const named = words.filter((word) => word !== "--smoke");
if (named.some((name) => !Object.hasOwn(PARTS, name))) {
  console.error(`Usage: ./run bench [--smoke] [PART...]\nThe parts are: ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}

const { serverCore, loadCore } = pinTheLoad();
console.log(
  `${cpus().length} cores of ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Linux ${release()}, ` +
    `Node ${process.versions.node}. Servers on core ${serverCore}, load on core ${loadCore}. ` +
    `Asterism is ${relative(root, binary)}.`,
);
const targets = [];
for (const name of named.length > 0 ? named : Object.keys(PARTS)) {
  const start = performance.now();
  targets.push(...(await PARTS[name](plan)));
  console.error(`\n(${name} took ${Math.round((performance.now() - start) / 1000)} s)`);
}
if (targets.length > 0) printTable("Targets", targets);
