// Backups: those that the server makes by itself, and `asterism backup`.
import assert from "node:assert/strict";
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { Campaign } from "./support/campaign.mjs";
import { backupsOf, chatty, databaseOf, daysAgo, linesIn, say, upTo } from "./support/database.mjs";
import { asterism, Server, scratchFolder } from "./support/server.mjs";
import { eventually } from "./support/wait.mjs";

const flags = ["--rate-limit", "0"];
const newestOf = (server) => join(server.data, "backups", backupsOf(server).at(-1));
const backUp = (server, file) => asterism(["backup", "--data", server.data, file]);

function plant(server, dates) {
  mkdirSync(join(server.data, "backups"), { recursive: true });
  for (const date of dates) writeFileSync(join(server.data, `backups/daily-${date}.db`), "a backup");
}

test("a first evening is backed up when play goes quiet, and again at a stop", async (t) => {
  const server = await Server.start(t, { flags: [...flags, "--idle-seconds", "1"] });
  const campaign = await chatty(server, 5);
  const holdsLastLine = () =>
    server.log.includes("backed_up") && readFileSync(newestOf(server)).includes("line-4");
  await eventually("a backup in the lull", holdsLastLine);
  assert.deepEqual(await linesIn(t, newestOf(server), campaign), upTo(5));

  await say(campaign, 5, 9);
  await server.stop();
  assert.deepEqual(await linesIn(t, newestOf(server), campaign), upTo(9));
});

test("a server with no campaigns makes no backup, nor does one told to make none", async (t) => {
  const [empty, unwilling] = [
    await Server.start(t),
    await Server.start(t, { flags: ["--daily-backups", "0"] }),
  ];
  await Campaign.create(unwilling);
  for (const server of [empty, unwilling]) {
    await server.stop();
    assert(!existsSync(join(server.data, "backups")));
  }
});

test("old backups rotate out, but for one of each recent week and month", async (t) => {
  const server = await Server.start(t, { flags: ["--daily-backups", "2"] });
  await Campaign.create(server);
  const days = upTo(300).slice(1);
  plant(server, days.map(daysAgo));
  await server.stop();
  const kept = days.filter((ago) => backupsOf(server).includes(`daily-${daysAgo(ago)}.db`));
  assert(kept.includes(1) && kept.length <= 10, `${kept}`);
  for (const [from, to] of [
    [8, 14],
    [15, 21],
    [60, 91],
    [120, 155],
  ]) {
    assert(
      kept.some((ago) => ago >= from && ago <= to),
      `${kept}`,
    );
  }
});

test("backups dated in the future push out neither today's nor the last week's", async (t) => {
  const server = await Server.start(t, { flags });
  const campaign = await chatty(server, 3);
  const dates = upTo(14)
    .map((day) => daysAgo(day - 7))
    .filter((date) => date !== daysAgo(0));
  plant(server, dates);
  await server.stop();
  assert.equal(backupsOf(server).length, 14);
  assert.deepEqual(await linesIn(t, join(server.data, `backups/daily-${daysAgo(0)}.db`), campaign), upTo(3));
});

test("the day's backup is set aside, not replaced, when the database has gone back", async (t) => {
  const server = await Server.start(t, { flags });
  const campaign = await chatty(server, 2);
  const early = join(scratchFolder(), "early.db");
  await backUp(server, early);
  await say(campaign, 2, 6);
  await server.stop();
  copyFileSync(early, databaseOf(server));
  await server.start();
  await server.ask("POST", "/api/storage/backup", { key: server.hostKey });
  const [aside, newest] = backupsOf(server).map((name) => join(server.data, "backups", name));
  assert.deepEqual(
    [await linesIn(t, aside, campaign), await linesIn(t, newest, campaign)],
    [upTo(6), upTo(2)],
  );
});

test("a failed backup is told to the host with its cause, and to the DM without", async (t) => {
  const server = await Server.start(t, { flags });
  const campaign = await Campaign.create(server);
  const backUpNow = () => server.ask("POST", "/api/storage/backup", { key: server.hostKey });
  rmSync(join(server.data, "backups"), { recursive: true, force: true });
  writeFileSync(join(server.data, "backups"), "in the way");
  assert.match((await backUpNow()).backup_failure, /cannot make the folder .*backups/);
  assert.deepEqual(await campaign.dm.ask("GET", "storage"), { damaged: false, backup_failed: true });
  assert((await server.metric("failed_backups_total")) >= 1);

  rmSync(join(server.data, "backups"));
  assert.deepEqual(await backUpNow(), { newest_backup: backupsOf(server)[0], damaged: [] });
  assert.deepEqual(await campaign.dm.ask("GET", "storage"), { damaged: false, backup_failed: false });
});

test("`backup` replaces an earlier backup of the same data", async (t) => {
  const server = await Server.start(t, { flags });
  const campaign = await chatty(server, 2);
  const file = join(scratchFolder(), "copy.db");
  for (const lines of [70, 200]) {
    assert.equal((await backUp(server, file)).status, 0);
    await say(campaign, lines === 70 ? 2 : 70, lines);
  }
  await Campaign.create(server);
  assert.equal((await backUp(server, file)).status, 0);
  assert.deepEqual(await linesIn(t, file, campaign), upTo(200));
});

test("if that holds a campaign that has been deleted since, it is kept under another name", async (t) => {
  const server = await Server.start(t, { flags });
  const [, deleted] = [await chatty(server, 1), await chatty(server, 3)];
  const folder = scratchFolder();
  await backUp(server, join(folder, "copy.db"));
  await deleted.dm.ask("DELETE", "campaign");
  const { status, stdout } = await backUp(server, join(folder, "copy.db"));
  assert.equal(status, 0);
  assert.match(stdout, /deleted since.*copy-1\.db/);
  assert.deepEqual(await linesIn(t, join(folder, "copy-1.db"), deleted), upTo(3));
});

test("`backup` typed for `restore`, or aimed at any other file, replaces nothing", async (t) => {
  const [server, stranger] = [await Server.start(t, { flags }), await Server.start(t, { flags })];
  const [early, later, wider, foreign, letter] = upTo(5).map(() => join(scratchFolder(), "file"));
  const campaign = await chatty(server, 2);
  await backUp(server, early);
  await Campaign.create(server);
  await backUp(server, wider);
  await say(campaign, 2, 4);
  await backUp(server, later);
  await server.stop();
  await asterism(["restore", "--data", server.data, early]);
  writeFileSync(letter, "Dear Ada,\n");

  const refuses = async (from, file) => {
    const before = readFileSync(file);
    const { status, stderr } = await backUp(from, file);
    assert.equal(status, 1, file);
    assert.match(stderr, /left untouched.*not an earlier backup.*`restore`/);
    assert(readFileSync(file).equals(before));
  };
  await refuses(stranger, early);
  await Campaign.create(stranger);
  await backUp(stranger, foreign);
  await stranger.stop();
  for (const file of [later, wider, foreign, letter, databaseOf(stranger), join(server.data, "host-key")]) {
    await refuses(server, file);
  }
});
