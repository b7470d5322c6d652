import { setTimeout as sleep } from "node:timers/promises";

/** Long, so that a loaded machine fails nothing; a passing test never waits this long. */
export const patience = 60_000;

/** Polls until `probe` gives something truthy, and returns that. */
export async function eventually(what, probe) {
  for (const deadline = Date.now() + patience; Date.now() < deadline; await sleep(10)) {
    const found = await probe();
    if (found) return found;
  }
  throw new Error(`timed out waiting for ${what}`);
}

export function within(what, promise) {
  let timer;
  const late = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new Error(`timed out waiting for ${what}`)), patience);
  });
  return Promise.race([promise, late]).finally(() => clearTimeout(timer));
}
