// Starting up, and refusing to: each fault gets one clear line.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chmodSync, copyFileSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { Campaign } from "./support/campaign.mjs";
import { asterism, binary, root, Server, scratchFolder } from "./support/server.mjs";
import { posixOnly, underWine } from "./support/wine.mjs";

function assertOneLine({ status, stdout, stderr }, pattern) {
  assert.deepEqual([status, stdout, stderr.trim().split("\n").length], [1, "", 1], stderr);
  assert.match(stderr, pattern);
}

const serve = (data, ...flags) => asterism(["serve", "--listen", "127.0.0.1:0", "--data", data, ...flags]);

test("a port in use gets one clear line", async (t) => {
  const { port } = await Server.start(t);
  const second = await asterism(["serve", "--listen", `127.0.0.1:${port}`, "--data", scratchFolder()]);
  assertOneLine(second, new RegExp(`127.0.0.1:${port}.*in use.*--listen`));
});

test("a data folder that cannot be made gets one clear line", async () => {
  const file = join(scratchFolder(), "a-file");
  writeFileSync(file, "");
  assertOneLine(await serve(join(file, "data")), /cannot write to the data folder .*a-file\/data/);
});

test("a data folder that cannot be written gets one clear line", posixOnly, async () => {
  const folder = scratchFolder();
  const data = join(folder, "data");
  mkdirSync(data, { mode: 0o555 });
  // Root may write anywhere, so it runs a copy of the server as nobody.
  chmodSync(folder, 0o755);
  const program = join(folder, "asterism");
  copyFileSync(binary, program);
  const uid = process.getuid() === 0 ? 65534 : undefined;
  const outcome = await asterism(["serve", "--listen", "127.0.0.1:0", "--data", data], { program, uid });
  assertOneLine(outcome, /cannot write to the data folder .*Permission denied/);
});

test("a data folder in use by another server is refused, and the first goes on", async (t) => {
  const server = await Server.start(t);
  assertOneLine(await serve(server.data), /in use by another Asterism process/);
  assert.equal((await server.http("GET", "/healthz")).status, 200);
});

test("a bad flag is named", async () => {
  for (const [flag, value] of [
    ["--listen", "8080"],
    ["--listen", "127.0.0.1:99999"],
    ["--public-url", "example.org"],
    ["--trusted-proxy", "10.0.0.0/33"],
    ["--shard", "s-1"],
    ["--log-level", "loud"],
    ["--campaign-mib", "999"],
  ]) {
    assertOneLine(await asterism(["serve", "--data", scratchFolder(), flag, value]), new RegExp(flag));
  }
  assertOneLine(await serve(scratchFolder(), "--open", "--host-key", "k"), /not both/);
});

test("every flag is also a variable", async (t) => {
  const { stdout: help } = await asterism(["serve", "--help"]);
  const flags = [...help.matchAll(/^ {2}--([a-z-]+)/gm)].map(([, flag]) => flag);
  assert(flags.includes("rate-limit"));
  for (const flag of flags)
    assert(help.includes(`ASTERISM_${flag.toUpperCase().replaceAll("-", "_")}`), flag);

  const server = await Server.start(t, { env: { ASTERISM_SHARD: "s7", ASTERISM_OPEN: "true" } });
  const stranger = { body: { name: "Fen" }, headers: { host: "tarot.test" } };
  assert.match((await server.ask("POST", "/api/campaigns", stranger)).campaign, /^s7-/);
});

test("the host key is made once, kept private, and printed in the link", async (t) => {
  const server = await Server.start(t);
  const { hostKey } = server;
  await server.restart("SIGTERM");
  assert(server.stdout.split("\n")[0].includes(`${server.url}#host=${hostKey}`));
  for (const file of underWine ? [] : ["", "host-key", "asterism.db"]) {
    assert.equal(statSync(join(server.data, file)).mode & 0o077, 0, file);
  }
});

test("as a service it prints no host key, and `host-link` gives the link", async (t) => {
  for (const file of ["docker/Dockerfile", "docker/systemd/asterism.service"]) {
    assert.match(readFileSync(join(root, file), "utf8"), /ASTERISM_HIDE_HOST_KEY=true/);
  }
  const server = await Server.start(t, { env: { ASTERISM_HIDE_HOST_KEY: "true" } });
  const { stdout: link } = await asterism(["host-link", "--data", server.data]);
  const [address, key] = link.trim().split("#host=");
  assert.equal(address, server.url);
  assert.equal((await server.http("GET", "/metrics", { key })).status, 200);
  assert(!(server.stdout + server.log).includes(key));
  assert.match(server.stdout, /asterism host-link/);
});

test("a database that is newer, damaged or another program's is refused untouched", async (t) => {
  const server = await Server.start(t);
  await Campaign.create(server);
  await server.stop();
  const database = join(server.data, "asterism.db");
  const sound = readFileSync(database);
  const sql = (statement) => () => execFileSync("sqlite3", [database, statement]);

  for (const [spoil, complaint] of [
    [sql("PRAGMA user_version = 99"), /written by a newer Asterism/],
    [sql("PRAGMA application_id = 7"), /not an Asterism database/],
    [() => writeFileSync(database, Buffer.from(sound).fill(0xa5, 4096, 3 * 4096)), /is damaged/],
    [() => writeFileSync(database, sound.subarray(0, sound.length / 2)), /is damaged/],
    [() => writeFileSync(database, "shopping list\n".repeat(500)), /is damaged/],
  ]) {
    writeFileSync(database, sound);
    spoil();
    const spoilt = readFileSync(database);
    assertOneLine(await serve(server.data), complaint);
    assert(readFileSync(database).equals(spoilt));
  }
});
