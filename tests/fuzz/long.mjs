// ./run fuzz [SECONDS [TARGET...]]: each goes on from its last corpus, and stops at its first finding.
import { join } from "node:path";
import { fuzz, root } from "./fuzzer.mjs";
import { targets } from "./seeds.mjs";

const [seconds = "600", ...chosen] = process.argv.slice(2);
if (!/^[1-9]\d*$/.test(seconds) || chosen.some((name) => !(name in targets))) {
  console.error(
    `Usage: ./run fuzz [SECONDS [TARGET...]]; the targets are ${Object.keys(targets).join(", ")}.`,
  );
  process.exit(2);
}

for (const name of chosen.length > 0 ? chosen : Object.keys(targets)) {
  const work = join(root, "build/fuzz-long/work", name);
  const flags = [`-max_total_time=${seconds}`, "-timeout=120", "-len_control=0"];
  const { status } = fuzz(name, { preset: "fuzz-long", work, flags, stdio: "inherit" });
  if (status === 0) continue;
  console.error(`${name} found a fault. Fix it, then keep the input in tests/fuzz/found/${name}/.`);
  process.exitCode = 1;
}
