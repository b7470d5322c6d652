// Each target runs its seeds and all that once broke it, then a fixed number of mutations. For more: ./run fuzz
import assert from "node:assert/strict";
import { test } from "node:test";
import { scratchFolder } from "../server/support/server.mjs";
import { fuzz } from "./fuzzer.mjs";
import { targets } from "./seeds.mjs";

for (const [name, { briefRuns }] of Object.entries(targets)) {
  test(`fuzzing ${name} briefly finds nothing`, () => {
    const flags = ["-seed=1", `-runs=${briefRuns}`];
    const { status, stderr } = fuzz(name, { preset: "fuzz", work: scratchFolder(), flags });
    assert.equal(status, 0, stderr);
    const coverageAt = (stage) => Number(stderr.match(new RegExp(`${stage} +cov: (\\d+)`))[1]);
    assert(coverageAt("DONE") > coverageAt("INITED"), "mutation reached nothing that the seeds did not");
  });
}
