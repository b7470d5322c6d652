// Many campaigns: the cost of a command as more are busy, start-up, and everyone coming back after a restart.
import { asterism, Campaign } from "../contenders/asterism.mjs";
import { interleave, medianRows, printTable } from "../support/figures.mjs";
import { inBatches, load, millisecondsFor, openTables, shutDown } from "../support/load.mjs";
import { SEATS } from "../support/table.mjs";

async function costs(tables, { rounds, seconds }) {
  const counts = [100, 10, 1].map((part) => Math.ceil(tables.length / part));
  const trials = counts.map((count) => [`${count} busy`, () => load(tables.slice(0, count), seconds / 2)]);
  await load(tables, seconds);
  printTable(
    `Busy campaigns among ${tables.length} live ones`,
    medianRows(await interleave(rounds, Object.fromEntries(trials)), {
      "CPU µs a command": "cpu",
      "commands a second": "perSecond",
      "p99 ms": "p99",
    }),
  );
}

async function restart(server, tables, signal) {
  await shutDown(server, tables, signal);
  await server.start();
  const returning = await millisecondsFor(() =>
    inBatches(tables.length, 200, (index) => tables[index].connect()),
  );
  const cpu = server.cpuMicroseconds() / 1000;
  // Shows that every table is as it was left.
  await load(tables, 0);
  return { returning, cpu };
}

export async function crowd(plan) {
  const server = await asterism.start();
  const tables = await openTables(asterism, server, plan.crowd);
  await costs(tables, plan);

  await inBatches(plan.stored - plan.crowd, 20, () => new Campaign(server).found());
  const empty = await asterism.start();
  const restarts = await interleave(Math.min(plan.rounds, 3), {
    "after a crash": () => restart(server, tables, "SIGKILL"),
    "after a stop": () => restart(server, tables, "SIGTERM"),
  });
  printTable(
    `${plan.crowd * SEATS} sockets come back`,
    medianRows(restarts, { "ms until all are welcomed": "returning", "server CPU ms": "cpu" }),
  );

  for (const table of tables) table.close();
  const startUp = async (program) => {
    await program.stop("SIGTERM");
    return {
      took: await millisecondsFor(() => program.start()),
      megabytes: program.residentKilobytes() / 1024,
    };
  };
  const starts = await interleave(plan.rounds, {
    "no campaigns": () => startUp(empty),
    [`${plan.stored} campaigns`]: () => startUp(server),
  });
  printTable("Start-up", medianRows(starts, { "ms until it listens": "took", "resident MB": "megabytes" }));
  await Promise.all([server.stop(), empty.stop()]);
  return [];
}
