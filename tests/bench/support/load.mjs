// Closed-loop load: each table sends its next command as soon as its last is done.
import { percentile } from "./figures.mjs";

const PATIENCE_SECONDS = 120;

/** Ends the benchmark if `work` hangs, as it does when a seat never gets its update. */
export async function bounded(work, seconds = 0) {
  const giveUp = () => {
    throw new Error("A server has stopped answering.");
  };
  const timer = setTimeout(giveUp, (seconds + PATIENCE_SECONDS) * 1000);
  return work.finally(() => clearTimeout(timer));
}

/** Runs `job(index)` for each index, so many at a time, and gives the results in order. */
export async function inBatches(count, atOnce, job) {
  const results = [];
  let next = 0;
  const worker = async () => {
    for (let index = next++; index < count; index = next++) results[index] = await bounded(job(index));
  };
  await Promise.all(Array.from({ length: atOnce }, worker));
  return results;
}

export const openTables = (contender, server, count) => inBatches(count, 20, () => contender.open(server));

export async function playCommands(table, count) {
  for (let played = 0; played < count; played++) await table.play();
}

export async function shutDown(server, tables, signal) {
  for (const table of tables) table.close();
  await server.stop(signal);
}

export async function millisecondsFor(work) {
  const start = performance.now();
  await bounded(work());
  return performance.now() - start;
}

/** Plays until `isOver()`. Latencies are in milliseconds, and `cpu` in microseconds for each command. */
export async function loadUntil(tables, isOver, seconds) {
  const { server } = tables[0];
  const bytesSoFar = () => tables.reduce((sum, table) => sum + table.bytes, 0);
  const before = { time: performance.now(), cpu: server.cpuMicroseconds(), bytes: bytesSoFar() };
  const latencies = [];
  const keepPlaying = async (table) => {
    do {
      const start = performance.now();
      await table.play();
      latencies.push(performance.now() - start);
    } while (!isOver());
  };
  await bounded(Promise.all(tables.map(keepPlaying)), seconds);
  return {
    perSecond: (1000 * latencies.length) / (performance.now() - before.time),
    cpu: (server.cpuMicroseconds() - before.cpu) / latencies.length,
    bytes: (bytesSoFar() - before.bytes) / latencies.length,
    p50: percentile(latencies, 50),
    p99: percentile(latencies, 99),
    worst: percentile(latencies, 100),
  };
}

export function load(tables, seconds) {
  const end = performance.now() + seconds * 1000;
  return loadUntil(tables, () => performance.now() >= end, seconds);
}
