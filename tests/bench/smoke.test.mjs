// The benchmark still runs, and still checks its answers. No figure is judged here.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

const main = fileURLToPath(new URL("main.mjs", import.meta.url));
const rehearsal = fileURLToPath(new URL("rehearsal.mjs", import.meta.url));

const TABLES = {
  compare: ["busy tables", "One quiet table"],
  memory: ["sockets at"],
  crowd: ["Busy campaigns", "sockets come back", "Start-up"],
  history: ["lone table", "while someone else", "Opening after a stop", "Opening after a crash"],
  decade: ["An old campaign"],
  noisy: ["another seat floods"],
  backup: ["during a backup"],
  import: ["Importing a spell list"],
  client: ["A player's page", "slow phone"],
  pace: ["The pace of a fight"],
};

for (const [part, titles] of Object.entries(TABLES)) {
  test(`the benchmark's ${part} part runs at a small size`, async () => {
    const { stdout } = await promisify(execFile)(process.execPath, [main, "--smoke", part]);
    for (const title of titles)
      assert.match(stdout, new RegExp(`^## .*${title}.*\\n\\n(\\|.*\\n){2}\\|.*\\d`, "m"));
  });
}

test("the rehearsal for the tuned build plays to its end", async () => {
  const { stdout } = await promisify(execFile)(process.execPath, [rehearsal]);
  assert.match(stdout, /^Rehearsed [1-9]\d+ commands/);
});
