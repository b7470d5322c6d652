// Runs a libFuzzer target from its seeds, and from the inputs that once broke it.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { dictionaryOf, targets } from "./seeds.mjs";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** `work` is a folder for the growing corpus and for findings. Gives what `spawnSync` does. */
export function fuzz(name, { preset, work, flags, stdio }) {
  const target = targets[name];
  const [corpus, seeds, dictionary] = ["corpus", "seeds", "dictionary"].map((part) => join(work, part));
  for (const folder of [corpus, seeds]) mkdirSync(folder, { recursive: true });
  for (const [index, seed] of target.seeds.entries()) writeFileSync(join(seeds, String(index)), seed);
  writeFileSync(dictionary, dictionaryOf(target));
  const folders = [corpus, seeds, join(root, "tests/fuzz/found", name)].filter(existsSync);
  return spawnSync(
    join(root, "build", preset, `fuzz_${name}`),
    [
      `-max_len=${target.longest}`,
      `-dict=${dictionary}`,
      `-artifact_prefix=${work}/`,
      "-print_final_stats=1",
      "-print_funcs=0",
      ...flags,
      ...folders,
    ],
    { cwd: root, encoding: "utf8", maxBuffer: Number.POSITIVE_INFINITY, stdio },
  );
}
