// What people do to a data folder by accident, and that none of it loses play.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  chmodSync,
  chownSync,
  copyFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Campaign } from "./support/campaign.mjs";
import { backupsOf, chatty, databaseOf, fingerprint, linesIn, say, upTo } from "./support/database.mjs";
import { asterism, binary, Server, scratchFolder } from "./support/server.mjs";
import { linesOnDisk, sayLine } from "./support/talker.mjs";
import { eventually } from "./support/wait.mjs";
import { posixOnly } from "./support/wine.mjs";

const flags = ["--rate-limit", "0"];
const walOf = (server) => `${databaseOf(server)}-wal`;

/** SQLite's index of the log counts its frames, and those that the database holds too. */
const lull = (server) =>
  eventually("the log to be folded in", () => {
    const index = readFileSync(`${databaseOf(server)}-shm`);
    return index.readUInt32LE(16) === index.readUInt32LE(96);
  });

async function assertRefusedUntouched({ data }, pattern, options) {
  const before = fingerprint(data);
  const { status, stderr } = await asterism(["serve", "--listen", "127.0.0.1:0", "--data", data], options);
  assert.deepEqual([status, stderr.trim().split("\n").length], [1, 1], stderr);
  assert.match(stderr, pattern);
  assert.deepEqual(fingerprint(data), before);
  return stderr;
}

/** Kills the server in the middle of play, which leaves that play in the write-ahead log. */
async function killInPlay(server, campaign, line) {
  const dm = await campaign.dm.connect();
  await sayLine(dm, line);
  await server.stop("SIGKILL");
  assert(statSync(walOf(server)).size > 0);
}

test("closing the terminal is a clean stop", posixOnly, async (t) => {
  const server = await Server.start(t, { flags });
  const campaign = await chatty(server, 5);
  const dm = await campaign.dm.connect();
  await server.stop("SIGHUP");
  assert.equal(await dm.closed(), 1001);
  assert(!existsSync(walOf(server)));
  assert.deepEqual(await linesIn(t, databaseOf(server), campaign), upTo(5));
});

test("under nohup, the server outlives its terminal", posixOnly, async (t) => {
  const program = join(scratchFolder(), "with-nohup");
  writeFileSync(program, `#!/bin/sh\nexec nohup "${binary}" "$@"\n`, { mode: 0o755 });
  const server = await Server.start(t, { flags, program });
  process.kill(server.pid, "SIGHUP");
  await chatty(server, 1);
  assert.doesNotMatch(server.log, /event=stopping/);
});

test("soon after play goes quiet, a copy of asterism.db alone holds all of it", async (t) => {
  const server = await Server.start(t, { flags });
  const campaign = await chatty(server, 200);
  await lull(server);
  assert.deepEqual(await linesIn(t, databaseOf(server), campaign), upTo(200));
  await say(campaign, 200, 201);
});

test("a new folder is called new, and only the first time", async (t) => {
  const server = await Server.start(t);
  assert(server.stdout.includes(`This is a new data folder: ${server.data}.`));
  await server.restart("SIGTERM");
  assert.doesNotMatch(server.stdout, /new data folder/);
});

for (const kind of ["backup", "plain copy"]) {
  test(`a ${kind} put over the database by hand is refused for its stale log, with a way out`, async (t) => {
    const server = await Server.start(t, { flags });
    const campaign = await chatty(server, 5);
    await server.stop();
    const copy = join(scratchFolder(), "copy.db");
    copyFileSync(
      kind === "backup" ? join(server.data, "backups", backupsOf(server)[0]) : databaseOf(server),
      copy,
    );
    await server.start();
    await say(campaign, 5, 300);
    await server.restart("SIGTERM");
    await killInPlay(server, campaign, 300);
    copyFileSync(copy, databaseOf(server));

    await assertRefusedUntouched(
      server,
      /copied over another database.*asterism\.db-wal.*move that -wal file/,
    );
    renameSync(walOf(server), join(scratchFolder(), "stale"));
    await server.start();
    assert.deepEqual(await linesOnDisk(campaign), upTo(5));
  });
}

for (const [accident, spoil] of [
  ["emptied", (server) => writeFileSync(databaseOf(server), "")],
  ["deleted", (server) => rmSync(databaseOf(server))],
]) {
  test(`a folder whose database was ${accident} is refused, and its newest backup named`, async (t) => {
    const server = await Server.start(t, { flags });
    const campaign = await chatty(server, 5);
    await server.stop();
    const newest = join(server.data, "backups", backupsOf(server)[0]);
    for (const date of ["2001-01-01", "2999-01-01"]) {
      copyFileSync(newest, join(server.data, `backups/daily-${date}.db`));
    }
    await server.start();
    await eventually("the backup", () => server.log.includes("event=backed_up"));
    await killInPlay(server, campaign, 5);
    spoil(server);

    assert((await assertRefusedUntouched(server, /has held campaigns/)).includes(newest));
    assert.equal((await asterism(["restore", "--data", server.data, newest])).status, 0);
    await server.start();
    assert.deepEqual(await linesOnDisk(campaign), upTo(5));
  });
}

test("likewise with no backup and no log left", async (t) => {
  const server = await Server.start(t, { flags: ["--daily-backups", "0"] });
  await Campaign.create(server);
  await server.stop("SIGKILL");
  for (const suffix of ["", "-wal", "-shm"]) rmSync(databaseOf(server) + suffix);
  await assertRefusedUntouched(server, /missing, but this folder has held campaigns.*If you have a backup/);
});

async function assertNothingIsAcknowledged(server, dm) {
  assert.equal((await server.http("GET", "/healthz")).status, 503);
  const { code, message } = await sayLine(dm, 5);
  assert.equal(code, "storage_failed");
  assert.match(message, /moved, deleted or overwritten/);
  const { cannot_save } = await server.ask("GET", "/api/storage", { key: server.hostKey });
  assert.match(cannot_save, /moved, deleted or overwritten/);
}

test("once the folder has gone to another disk, nothing is acknowledged, and all that was is there", async (t) => {
  const server = await Server.start(t, { flags });
  const campaign = await chatty(server, 5);
  const dm = await campaign.dm.connect();
  await lull(server);
  const [here, there] = [server.data, join(scratchFolder(), "data")];
  cpSync(here, there, { recursive: true });
  rmSync(here, { recursive: true });

  await assertNothingIsAcknowledged(server, dm);
  await server.stop();
  assert(!existsSync(here));
  server.data = there;
  await server.start();
  assert.deepEqual(await linesOnDisk(campaign), upTo(5));
});

test("a folder that is renamed and put back plays on", async (t) => {
  const server = await Server.start(t, { flags });
  const campaign = await chatty(server, 5);
  const dm = await campaign.dm.connect();
  renameSync(server.data, `${server.data}-moved`);
  await assertNothingIsAcknowledged(server, dm);
  renameSync(`${server.data}-moved`, server.data);
  await say(campaign, 5, 6);
  await server.restart();
  assert.deepEqual(await linesOnDisk(campaign), upTo(6));
});

test("with its lock deleted a server saves nothing, and so cannot undo a second one's play", async (t) => {
  const first = await Server.start(t, { flags });
  const campaign = await chatty(first, 5);
  const dm = await campaign.dm.connect();
  rmSync(join(first.data, "lock"));
  await assertNothingIsAcknowledged(first, dm);
  campaign.server = await Server.start(t, { flags, data: first.data });
  await say(campaign, 5, 8);
  await assertNothingIsAcknowledged(first, dm);
  await first.stop();
  await campaign.server.restart();
  assert.deepEqual(await linesOnDisk(campaign), upTo(8));
});

for (const file of ["asterism.db", "asterism.db-wal"]) {
  test(`if ${file} is deleted while serving, what the server still holds is saved among the backups`, async (t) => {
    const server = await Server.start(t, { flags });
    const campaign = await chatty(server, 5);
    const dm = await campaign.dm.connect();
    rmSync(join(server.data, file));
    assert.equal((await sayLine(dm, 5)).code, "storage_failed");
    await server.stop();
    const rescued = backupsOf(server).find((name) => name.startsWith("rescued-"));
    assert.deepEqual(await linesIn(t, join(server.data, "backups", rescued), campaign), upTo(5));
  });
}

async function copyBackupOverWhileServing(t, afterPlay) {
  const server = await Server.start(t, { flags });
  const campaign = await chatty(server, 2);
  const copy = join(scratchFolder(), "copy.db");
  await asterism(["backup", "--data", server.data, copy]);
  await say(campaign, 2, 5);
  await afterPlay(server);
  const dm = await campaign.dm.connect();
  copyFileSync(copy, databaseOf(server));
  assert.equal((await sayLine(dm, 5)).code, "storage_failed");
  await server.stop();
  assert(readFileSync(databaseOf(server)).equals(readFileSync(copy)));
  return { server, campaign };
}

test("a backup copied over the database while serving is not written to, and the old log is named", async (t) => {
  const { server } = await copyBackupOverWhileServing(t, lull);
  await assertRefusedUntouched(server, /move that -wal file/);
});

test("a minute after play the log is empty, so a backup copied over the database then opens", async (t) => {
  const { server, campaign } = await copyBackupOverWhileServing(t, async (quiet) => {
    await sleep(60_000);
    await eventually("the log to be emptied", () => statSync(walOf(quiet)).size === 0);
  });
  await server.start();
  assert.deepEqual(await linesOnDisk(campaign), upTo(2));
});

const NOBODY = 65534;
const isRoot = process.getuid() === 0;

/** Root may write anywhere, so it runs a copy of the server as nobody. */
function ordinaryUser() {
  const folder = scratchFolder();
  const [program, data] = [join(folder, "asterism"), join(folder, "data")];
  chmodSync(folder, 0o755);
  copyFileSync(binary, program);
  mkdirSync(data);
  if (isRoot) chownSync(data, NOBODY, NOBODY);
  return { data, program, uid: isRoot ? NOBODY : undefined };
}

test("a read-only database is named as that", posixOnly, async (t) => {
  const user = ordinaryUser();
  const server = await Server.start(t, user);
  await Campaign.create(server);
  await server.stop();
  chmodSync(databaseOf(server), 0o400);
  await assertRefusedUntouched(server, /cannot write to the database .*asterism\.db.*read-only/, user);
  chmodSync(databaseOf(server), 0o600);
  await server.start();
  await Campaign.create(server);
});

const asRoot = { skip: posixOnly.skip || (!isRoot && "only root can leave a file to root") };

test("a start under sudo leaves nothing to root", asRoot, async (t) => {
  const server = await Server.start(t, { data: ordinaryUser().data });
  await Campaign.create(server);
  await server.stop();
  assert.equal(backupsOf(server).length, 1);
  for (const name of readdirSync(server.data, { recursive: true })) {
    assert.equal(statSync(join(server.data, name)).uid, NOBODY, name);
  }
});

test("a backups folder that belongs to root is named as that, to the host", asRoot, async (t) => {
  const user = ordinaryUser();
  mkdirSync(join(user.data, "backups"), { mode: 0o700 });
  const server = await Server.start(t, user);
  await Campaign.create(server);
  const backUp = () => server.ask("POST", "/api/storage/backup", { key: server.hostKey });
  assert.match((await backUp()).backup_failure, /backups .*belongs to root.*sudo.*chown/);
  execFileSync("chown", ["-R", `${NOBODY}`, user.data]);
  assert.equal((await backUp()).backup_failure, undefined);
});
