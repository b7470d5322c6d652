// The longest that a command waits while ten years of play are backed up, over an earlier backup.
import assert from "node:assert/strict";
import { once } from "node:events";
import { statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { asterism, binary, HOST_KEY } from "../contenders/asterism.mjs";
import { interleave, medianRows, printTable, target } from "../support/figures.mjs";
import { loadUntil, millisecondsFor } from "../support/load.mjs";
import { spawnPinned } from "../support/program.mjs";
import { exportOf, importInto, played, restarted, settled } from "../support/years.mjs";

export async function backup({ commandsInYear, rounds, seconds }) {
  let server = await asterism.start();
  const year = await exportOf(await played(server, commandsInYear));
  for (let count = 1; count < 10; count++) await importInto(server, year);
  server = await restarted(server, [], { dailyBackups: 7 });

  const ways = {
    "asterism backup": async () => {
      const command = spawnPinned([binary, "backup", "--data", server.data, join(server.data, "copy.db")]);
      assert.equal((await once(command, "exit"))[0], 0);
    },
  };
  // The first release backs itself up only once a day.
  const asHost = (method, path) => server.ask(method, path, { key: HOST_KEY });
  if (await asHost("GET", "/api/storage").catch(() => false))
    ways["the server's own"] = async () =>
      assert(!(await asHost("POST", "/api/storage/backup")).backup_failure);
  for (const backUp of Object.values(ways)) await backUp();

  const during = async (chore) => {
    await settled(server);
    const table = await asterism.open(server);
    let over = false;
    const playing = loadUntil([table], () => over);
    const took = await millisecondsFor(chore);
    await sleep(seconds * 200); // what a backup leaves for the disk to do counts too
    over = true;
    return { ...(await playing.finally(() => table.close())), took };
  };
  const chores = Object.entries({ "no backup": () => sleep(seconds * 1000), ...ways });
  const results = await interleave(
    Math.min(rounds, 5),
    Object.fromEntries(chores.map(([name, chore]) => [name, () => during(chore)])),
  );
  const megabytes = Math.round(statSync(join(server.data, "copy.db")).size / 1e6);
  await server.stop();
  printTable(
    `A table's wait, during a backup of ${megabytes} MB`,
    medianRows(results, { "p50 ms": "p50", "p99 ms": "p99", "worst ms": "worst", "ms for that": "took" }),
  );
  return Object.keys(ways).map((way) =>
    target(
      `ms that a backup holds play up: ${way}`,
      results.map((round) => round[way].worst),
      { atMost: 50 },
    ),
  );
}
