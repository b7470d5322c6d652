// Damage inside a campaign: finding it, keeping good backups from it, and repairing it.
import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { Campaign } from "./support/campaign.mjs";
import {
  backupsOf,
  chatty,
  databaseOf,
  daysAgo,
  fingerprint,
  flipBit,
  say,
  sql,
  upTo,
  versionOneFolder,
} from "./support/database.mjs";
import { png } from "./support/images.mjs";
import { likenessOf } from "./support/portrait.mjs";
import { asterism, Server, scratchFolder } from "./support/server.mjs";
import { linesOnDisk } from "./support/talker.mjs";

const flags = ["--rate-limit", "0"];
const noBackups = [...flags, "--daily-backups", "0"];

const asHost = (server, method, path, body) => server.ask(method, path, { key: server.hostKey, body });
const repairOptions = (campaign) => asHost(campaign.server, "GET", campaign.api("repair"));
const repair = (campaign, from) => asHost(campaign.server, "POST", campaign.api("repair"), { from });

async function damagedOn(server) {
  const { damaged } = await asHost(server, "POST", "/api/storage/backup");
  return damaged.map(({ campaign }) => campaign);
}

/** 50 numbered lines, then a sentence, then 50 more. */
async function withOldSentence(server) {
  const campaign = await chatty(server, 50);
  await (await campaign.dm.connect()).do("chat.say", { text: "Beware the ford" });
  return say(campaign, 50, 100);
}

test("one flipped bit in an old line is found at the next start, and no good backup makes way", async (t) => {
  const server = await Server.start(t, { flags: [...flags, "--daily-backups", "1"] });
  const [campaign, other] = [await withOldSentence(server), await chatty(server, 1)];
  await server.stop();
  const backups = join(server.data, "backups");
  const [today] = backupsOf(server);
  for (const ago of [1, 2, 3]) copyFileSync(join(backups, today), join(backups, `daily-${daysAgo(ago)}.db`));
  const good = fingerprint(backups);
  const copy = join(scratchFolder(), "copy.db");
  copyFileSync(join(backups, today), copy);
  flipBit(server, "Beware the ford");
  await server.start();

  assert.deepEqual(await damagedOn(server), [campaign.id]);
  assert.match(server.log, new RegExp(`event=campaign_damaged campaign=${campaign.id}`));
  assert.equal((await campaign.dm.ask("GET", "storage")).damaged, true);
  assert.equal((await other.dm.ask("GET", "storage")).damaged, false);
  assert.match((await campaign.dm.http("GET", "export")).json.message, /damaged.*repair/);
  const told = JSON.stringify(await likenessOf(campaign.dm));
  assert(told.includes("“49”") && !told.includes("the ford"));
  await say(other, 1, 2);
  await server.stop();

  const { [`damaged-${daysAgo(0)}.db`]: newest, ...rest } = fingerprint(backups);
  assert(newest, "the other campaigns are still backed up");
  assert.deepEqual(rest, good);
  const { status, stderr } = await asterism(["backup", "--data", server.data, copy]);
  assert.deepEqual([status, readFileSync(copy).includes("Beware the ford")], [1, true]);
  assert.match(stderr, /left untouched.*is damaged now/);
});

test("a repair from a backup keeps the play since that backup, every link, and every other campaign", async (t) => {
  const server = await Server.start(t, { flags });
  const [campaign, other] = [await withOldSentence(server), await chatty(server, 1)];
  await server.stop();
  flipBit(server, "Beware the ford");
  await server.start();
  const ada = await campaign.join("Ada");
  await say(campaign, 100, 110);
  const [atTable, bystander] = [await ada.connect(), await other.dm.connect()];

  const { entries, last_good_entry, backup } = await repairOptions(campaign);
  assert.deepEqual([entries, last_good_entry.entries, backup.entries], [113, 51, 113]);
  await repair(campaign, "backup");
  assert.equal(await atTable.closed(), 1001);
  await bystander.do("chat.say", { text: "undisturbed" });
  assert.deepEqual((await asHost(server, "GET", "/api/storage")).damaged, []);
  assert(backupsOf(server).includes("before-repair.db"));

  await server.restart();
  assert.deepEqual(await linesOnDisk(campaign), upTo(110));
  assert.match((await campaign.dm.http("GET", "export")).text, /Beware the ford/);
  await ada.connect();
  await campaign.join("Bo");
  assert.deepEqual(await damagedOn(server), []);
});

test("with no backup, an unreadable campaign can be exported, and go back to its last good entry", async (t) => {
  const server = await Server.start(t, { flags: noBackups });
  const campaign = await chatty(server, 9);
  await server.stop();
  flipBit(server, "line-6");
  await server.start();
  await assert.rejects(campaign.dm.connect(), /closed with 1011/);
  assert.deepEqual(await damagedOn(server), [campaign.id]);

  const { bytes } = await server.http("GET", campaign.api("repair/export"), { key: server.hostKey });
  const imported = new Campaign(server, await asHost(server, "POST", "/api/campaigns/import", bytes));
  assert.deepEqual(await linesOnDisk(imported), upTo(6));

  await assert.rejects(repair(campaign, "backup"), /404.*No backup holds/);
  await repair(campaign, "last_good_entry");
  await say(campaign, 6, 8);
  assert.deepEqual([await linesOnDisk(campaign), await damagedOn(server)], [upTo(8), []]);
});

test("a backup of play that was taken back is not mixed into the play that followed", async (t) => {
  const server = await Server.start(t, { flags: noBackups });
  const campaign = await chatty(server, 3);
  const early = join(scratchFolder(), "early.db");
  await asterism(["backup", "--data", server.data, early]);
  await say(campaign, 3, 9);
  await server.stop();
  await asterism(["restore", "--data", server.data, early]);
  await server.start();
  await say(campaign, 13, 19);
  await server.stop();
  flipBit(server, "line-16");
  await server.start();
  const { last_good_entry, backup } = await repairOptions(campaign);
  assert.deepEqual([last_good_entry.entries, backup], [7, undefined]);
});

for (const [part, statement] of [
  ["a link in the log", "UPDATE entries SET previous = previous + 1 WHERE number = 30"],
  ["the end of the log", "UPDATE logs SET last_entry = last_entry - 1"],
  ["an entry's number", "UPDATE entries SET number = 31 WHERE number = 30"],
  ["a missing entry", "DELETE FROM entries WHERE number = 64"],
  ["a journal's page", "UPDATE papers SET body = replace(body, 'Fireball', 'Firebalm')"],
  ["the index of pages", "UPDATE paper_index SET key = key || '!'"],
  ["a card's picture", "UPDATE art SET image = zeroblob(length(image))"],
]) {
  test(`damage to ${part} is found, and repaired with nothing lost`, async (t) => {
    const server = await Server.start(t, { flags });
    const campaign = await Campaign.create(server);
    await (await campaign.dm.connect()).do("npc.cast", { caster: "A lich", spell: "Fireball" });
    await campaign.dm.ask("PUT", "art/tower", { body: png(20, 30) });
    await say(campaign, 0, 70);
    const before = (await campaign.dm.http("GET", "export")).text;
    await server.stop();
    sql(server, statement);
    await server.start();
    assert.deepEqual(await damagedOn(server), [campaign.id]);
    await repair(campaign, "backup");
    assert.deepEqual(await damagedOn(server), []);
    assert.equal((await campaign.dm.http("GET", "export")).text, before);
  });
}

test("a snapshot that still reads, but differently, is passed over", async (t) => {
  const server = await Server.start(t, { flags });
  const campaign = await chatty(server, 30);
  await server.stop();
  assert.equal(
    sql(server, "UPDATE snapshots SET state = replace(state, 'Salt', 'Malt'); SELECT changes()"),
    "1",
  );
  await server.start();
  assert.equal((await campaign.dm.freshView()).campaign.name, "The Salt Marsh");
});

for (const [when, damage] of [
  ["after", "UPDATE entries SET body = replace(body, '\"at\":1', '\"at\":2') WHERE number = 5"],
  ["before", "UPDATE entries SET body = 'z' || substr(body, 2) WHERE number = 5"],
  ["before", "DELETE FROM entries WHERE number = 5"],
]) {
  test(`damage ${when} the upgrade from version 1 is found, and a backup of version 1 repairs it: ${damage.slice(0, 6)}`, async (t) => {
    const { data, facts } = versionOneFolder();
    mkdirSync(join(data, "backups"));
    copyFileSync(databaseOf({ data }), join(data, "backups/daily-2020-01-01.db"));
    if (when === "before") sql({ data }, damage);
    const server = await Server.start(t, { data, flags: noBackups });
    const campaign = new Campaign(server, facts);
    if (when === "after") {
      assert.deepEqual(await damagedOn(server), []);
      sql(server, damage);
    }
    assert.deepEqual(await damagedOn(server), [campaign.id]);
    await repair(campaign, "backup");
    assert.deepEqual(await damagedOn(server), []);
    assert.deepEqual(await likenessOf(campaign.dm), facts.likeness);
  });
}

test("an entry that was saved whole but breaks a rule is found, and the campaign goes back to before it", async (t) => {
  const { data, facts } = versionOneFolder();
  // As a bug in the first release might have: the first hand is dealt over again, from cards that are held.
  sql(
    { data },
    `INSERT INTO entries SELECT NULL, logs.campaign, length + 1, last_entry, 'again', body FROM logs, entries
       WHERE body LIKE '%"cards.moved"%' ORDER BY number LIMIT 1;
     UPDATE logs SET length = length + 1, last_entry = last_insert_rowid()`,
  );
  const campaign = new Campaign(await Server.start(t, { data, flags }), facts);
  await assert.rejects(campaign.dm.connect(), /closed with 1011/);
  assert.deepEqual(await damagedOn(campaign.server), [campaign.id]);
  const { entries, last_good_entry, backup } = await repairOptions(campaign);
  assert.deepEqual([last_good_entry.entries, backup], [entries - 1, undefined]);
  await repair(campaign, "last_good_entry");
  assert.deepEqual(await likenessOf(campaign.dm), facts.likeness);
});
