import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { load } from "./support/load.mjs";

const { unzip } = await load("files/unzip.ts");

// With no limit to stay under, Python writes every size and offset in the Zip64 way.
const WRITE_ZIP64 = `
import io, sys, zipfile
zipfile.ZIP64_LIMIT = 0
held = io.BytesIO()
with zipfile.ZipFile(held, "w", zipfile.ZIP_DEFLATED) as archive:
    for name in ("sun.png", "moon.png"): archive.writestr(name, name * 9)
sys.stdout.buffer.write(held.getvalue())`;

test("a Zip64 archive opens", () => {
  const files = unzip(execFileSync("python3", ["-c", WRITE_ZIP64]), () => true, 1);
  assert.deepEqual(
    Object.entries(files).map(([name, bytes]) => [name, Buffer.from(bytes).toString()]),
    ["sun.png", "moon.png"].map((name) => [name, name.repeat(9)]),
  );
});
