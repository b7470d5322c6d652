// `asterism restore`: what it says, what it keeps, and whom it keeps out.
import assert from "node:assert/strict";
import { copyFileSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { Campaign, Seat } from "./support/campaign.mjs";
import {
  backupsOf,
  chatty,
  databaseOf,
  linesIn,
  say,
  sql,
  upTo,
  versionOneFolder,
} from "./support/database.mjs";
import { asterism, Server, scratchFolder } from "./support/server.mjs";
import { linesOnDisk, Talker } from "./support/talker.mjs";
import { eventually } from "./support/wait.mjs";
import { underWine } from "./support/wine.mjs";

const flags = ["--rate-limit", "0"];

async function backUp(server) {
  const file = join(scratchFolder(), underWine ? "copy #1%20.db" : "copy #1?%20.db");
  assert.equal((await asterism(["backup", "--data", server.data, file])).status, 0);
  return file;
}

async function restore({ data }, file) {
  const { status, stdout, stderr } = await asterism(["restore", "--data", data, file]);
  assert.equal(status, 0, stderr);
  return stdout;
}

test("a backup made under load restores to a working server, and the replaced database is kept", async (t) => {
  const server = await Server.start(t, { flags });
  const talker = new Talker(await Campaign.create(server));
  await talker.resume();
  const talking = talker.talk();
  await eventually("some load", () => talker.answered > 20);
  const answeredBefore = talker.answered;
  const file = join(scratchFolder(), "my backup.db");
  assert.equal((await asterism(["backup", "--data", server.data, file])).status, 0);
  const later = await Campaign.create(server);
  assert.match((await asterism(["restore", "--data", server.data, file])).stderr, /in use/);
  await server.stop("SIGKILL");
  await talking;

  assert.equal((await asterism(["restore", "--data", server.data, file])).status, 0);
  await server.start();
  const restored = await linesOnDisk(talker.campaign);
  assert(restored.length >= answeredBefore);
  assert.deepEqual(restored, [...restored.keys()]);
  await assert.rejects(later.dm.connect(), /closed with 4401/);

  await server.stop();
  await asterism(["restore", "--data", server.data, join(server.data, "backups/replaced-1.db")]);
  await server.start();
  await later.dm.connect();
});

test("backup and restore refuse what would do harm", async (t) => {
  const server = await Server.start(t, { flags });
  await Campaign.create(server);
  await server.stop();
  const database = join(server.data, "asterism.db");
  const before = readFileSync(database);
  const [junk, empty, cut] = ["junk", "empty", "cut"].map((name) => join(scratchFolder(), name));
  writeFileSync(junk, "shopping list\n".repeat(500));
  writeFileSync(empty, "");
  writeFileSync(cut, before.subarray(0, before.length / 2));
  for (const [command, data, file, cause] of [
    ["restore", server.data, junk, /damaged/],
    ["restore", server.data, cut, /damaged/],
    ["restore", server.data, empty, /empty/],
    ["restore", server.data, `${junk}-missing`, /no file/],
    ["backup", server.data, database, /cannot replace the database/],
    ["backup", server.data, join(junk, "inside"), /junk/],
    ["backup", scratchFolder(), junk, /no database/],
  ]) {
    const { status, stderr } = await asterism([command, "--data", data, file]);
    assert.equal(status, 1, `${command} ${file}`);
    assert.match(stderr, cause);
  }
  assert(readFileSync(database).equals(before));
});

test("a restore says what it holds and up to when, and keeps what it replaced as one whole file", async (t) => {
  const server = await Server.start(t, { flags });
  const campaign = await chatty(server, 20);
  const { at } = (await campaign.dm.query("chronicle")).events.find(({ words }) => words === "19");
  const file = await backUp(server);
  const later = await Campaign.create(server, {}, "Later");
  await say(campaign, 20, 50);
  await server.stop("SIGKILL");

  const said = await restore(server, file);
  const until = new Date(at).toISOString().slice(0, 16).replace("T", " ");
  assert(
    said.includes(`(${campaign.id}): 21 entries, up to ${until} UTC; the replaced database had 51`),
    said,
  );
  assert(said.includes(`It lacks Later (${later.id})`), said);
  assert.doesNotMatch(said, /new data folder/);
  assert.deepEqual(
    backupsOf(server).filter((name) => name.startsWith("replaced")),
    ["replaced-1.db"],
  );
  assert.deepEqual(await linesIn(t, join(server.data, "backups/replaced-1.db"), campaign), upTo(50));
});

test("a mistyped --data is called new, and is not made for a file that is refused", async (t) => {
  const server = await Server.start(t, { flags });
  await Campaign.create(server);
  const data = join(scratchFolder(), "dtaa");
  assert.equal((await asterism(["restore", "--data", data, "no-such-file"])).status, 1);
  assert(!existsSync(data));
  assert((await restore({ data }, await backUp(server))).includes(`This is a new data folder: ${data}.`));
});

test("a database too damaged to read is still kept when it is replaced", async (t) => {
  const server = await Server.start(t, { flags });
  const campaign = await chatty(server, 3);
  const file = await backUp(server);
  await server.stop();
  const spoilt = readFileSync(databaseOf(server)).fill(0xa5, 200, 40_000);
  writeFileSync(databaseOf(server), spoilt);
  await restore(server, file);
  assert(readFileSync(join(server.data, "backups/replaced-1.db")).equals(spoilt));
  await server.start();
  assert.deepEqual(await linesOnDisk(campaign), upTo(3));
});

const opens = async (seat) => (await seat.http("POST", "query", { body: { type: "view" } })).status === 200;
const admits = async (campaign, invite) =>
  (await campaign.server.http("POST", campaign.api("invitation"), { body: { invite } })).status === 200;

for (const fate of ["replaced", "deleted"]) {
  test(`keys and invites that were revoked since a backup stay revoked, if the database is ${fate}`, async (t) => {
    const server = await Server.start(t, { flags });
    const campaign = await Campaign.create(server);
    const [ada, bo, cy] = [await campaign.join("Ada"), await campaign.join("Bo"), await campaign.join("Cy")];
    const file = await backUp(server);
    await (await campaign.dm.connect()).do("seat.remove", { seat: bo.id });
    const newAda = new Seat(campaign, await campaign.dm.ask("POST", `seats/${ada.id}/key`));
    const { player, spectator } = await campaign.dm.ask("POST", "invites/player");
    const newDm = new Seat(campaign, await campaign.dm.ask("POST", `seats/${campaign.dm.id}/key`));
    await server.stop();
    if (fate === "deleted") rmSync(databaseOf(server));

    for (const _time of ["once", "and again"]) {
      await restore(server, file);
      await server.start();
      for (const seat of [ada, bo, campaign.dm]) assert(!(await opens(seat)));
      for (const seat of [newAda, cy, newDm]) assert(await opens(seat));
      assert(!(await admits(campaign, campaign.invite)));
      assert.deepEqual(await newDm.ask("GET", "invites"), { player, spectator });
      await server.stop();
    }
  });
}

test("likewise for a backup of version 1, which kept no record of them", async (t) => {
  const { data, facts } = versionOneFolder();
  const file = join(scratchFolder(), "old.db");
  copyFileSync(databaseOf({ data }), file);
  const server = await Server.start(t, { data, flags });
  const campaign = new Campaign(server, facts);
  const { player: oldInvite } = await campaign.dm.ask("GET", "invites");
  const { player } = await campaign.dm.ask("POST", "invites/player");
  const newDm = new Seat(campaign, await campaign.dm.ask("POST", `seats/${campaign.dm.id}/key`));
  await server.stop();
  sql(server, "DELETE FROM revoked");

  await restore(server, file);
  await server.start();
  assert.deepEqual([await opens(campaign.dm), await opens(newDm)], [false, true]);
  assert.deepEqual([await admits(campaign, oldInvite), await admits(campaign, player)], [false, true]);
});

test("undoing a restore, or a deletion, revokes nobody", async (t) => {
  const server = await Server.start(t, { flags });
  const [campaign, deleted] = [await Campaign.create(server), await Campaign.create(server)];
  const file = await backUp(server);
  const ada = await campaign.join("Ada");
  await deleted.dm.ask("DELETE", "campaign");
  await server.stop();
  await restore(server, file);
  await server.start();
  assert.deepEqual([await opens(deleted.dm), await admits(deleted, deleted.invite)], [true, true]);
  await campaign.join("Bo");
  await server.stop();
  await restore(server, join(server.data, "backups/replaced-1.db"));
  await server.start();
  assert(await opens(ada));
});
