// The protocol page says what the server does.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { promisify } from "node:util";
import { typesOf } from "./support/schema.mjs";
import { asterism, root, Server } from "./support/server.mjs";

const page = readFileSync(join(root, "docs/protocol.md"), "utf8");

test("the Python example plays a cast, with fragmented frames and pings", async (t) => {
  const server = await Server.start(t);
  const [, example] = page.match(/```python\n(.*?)```/s);
  // Debian's own Python is the one that has Debian's websockets.
  const { stdout } = await promisify(execFile)("/usr/bin/python3", [
    "-c",
    example,
    server.url,
    server.hostKey,
  ]);
  assert.equal(stdout, "cast Thorn Whip\n");
});

test("every command, query and route is on the page", async () => {
  const { stdout } = await asterism(["routes"]);
  const paths = stdout
    .trim()
    .split("\n")
    .map((line) => line.split("\t")[1]);
  const names = paths.map((path) => path.replace("/c/:campaign", "C").replace(/:(\w+)/g, "<$1>"));
  for (const name of [...typesOf("Command"), ...typesOf("Query"), ...names]) {
    assert(page.includes(`\`${name}\``), `docs/protocol.md lacks ${name}`);
  }
});
