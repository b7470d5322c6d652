// Campaigns leaving memory and coming back: restarts, snapshots, idle tables, and what a crash leaves.
import assert from "node:assert/strict";
import test from "node:test";
import { Campaign, layThornWhip } from "./support/campaign.mjs";
import { chatty, sql } from "./support/database.mjs";
import { Server } from "./support/server.mjs";
import { sayLine } from "./support/talker.mjs";
import { eventually } from "./support/wait.mjs";

const flags = ["--rate-limit", "0"];

test("a pending cast comes back after kill -9, and a resent command gets its first answer", async (t) => {
  const server = await Server.start(t);
  const campaign = await Campaign.create(server);
  const dm = await campaign.dm.connect();
  const ada = await campaign.addCaster("Ada");
  const cast = await layThornWhip(dm, ada);
  await dm.do("cast.reveal", { cast });
  await server.restart();
  const back = await ada.connect();
  assert.deepEqual(
    back.view.casts.map(({ id, stage }) => [id, stage]),
    [[cast, "revealed"]],
  );

  const first = await back.do("cast.cancel", { id: "once", cast });
  await server.restart();
  const again = await (await ada.connect()).do("cast.cancel", { id: "once", cast });
  assert.deepEqual([again.duplicate, again.events, again.view], [true, first.events, back.view]);
});

test("a seat's last 100 commands are remembered through a snapshot, however much others say", async (t) => {
  const server = await Server.start(t, { flags });
  const campaign = await chatty(server, 120);
  const ada = await (await campaign.join("Ada")).connect();
  await Promise.all(Array.from({ length: 300 }, () => ada.do("chat.say", { text: "more" })));
  await server.restart("SIGTERM");
  assert.equal(sql(server, "SELECT entries FROM snapshots"), sql(server, "SELECT count(*) FROM entries"));
  const dm = await campaign.dm.connect();
  for (const number of [20, 119]) assert.equal((await sayLine(dm, number)).duplicate, true);
});

test("a campaign that nobody has open leaves memory, and comes back as it was", async (t) => {
  const server = await Server.start(t, { flags: [...flags, "--idle-seconds", "1"] });
  const [idle, watched] = [await chatty(server, 30), await Campaign.create(server)];
  const watcher = await watched.dm.connect();
  const before = await idle.dm.freshView();
  await eventually("the idle one to go", async () => (await server.metric("live_campaigns")) === 1);
  await watcher.do("chat.say", { text: "still here" });
  assert.deepEqual(await idle.dm.freshView(), before);
  assert.equal((await sayLine(await idle.dm.connect(), 29)).duplicate, true);
});

test("a bad snapshot costs nothing, and one unreadable campaign does not stop the others", async (t) => {
  const server = await Server.start(t, { flags });
  const [sound, broken] = [await chatty(server, 250), await chatty(server, 5)];
  const before = await sound.dm.freshView();
  await server.stop();
  assert.equal(sql(server, "UPDATE snapshots SET state = '{'; SELECT changes()"), "1");
  sql(server, "UPDATE entries SET body = 'not an entry' WHERE campaign = 2 AND number = 3");
  await server.start();

  await assert.rejects(broken.dm.connect(), /closed with 1011/);
  assert.match((await broken.dm.http("GET", "invites")).json.message, /cannot be read.*backup/);
  assert.match(server.log, new RegExp(`event=campaign_unreadable campaign=${broken.id}`));
  assert.deepEqual(await sound.dm.freshView(), before);
  assert.equal((await sayLine(await sound.dm.connect(), 249)).duplicate, true);
});

test("what a crash leaves of an import or a deletion is never served, and is cleared away", async (t) => {
  const server = await Server.start(t, { flags });
  const campaign = await chatty(server, 5);
  const dm = await campaign.dm.connect();
  for (let casts = 0; casts < 300; casts++) await dm.do("npc.cast", { caster: "A lich", spell: "Fireball" });
  await server.stop();
  assert.equal(sql(server, "SELECT count(*) FROM papers"), "300");
  sql(server, "UPDATE campaigns SET hidden = 1");
  await server.start();
  await assert.rejects(campaign.dm.connect(), /closed with 4401/);
  const tables = ["entries", "papers", "paper_index", "logs"];
  const rows = `SELECT ${tables.map((table) => `(SELECT count(*) FROM ${table})`).join(" + ")}`;
  await eventually("the rows to go", () => sql(server, rows) === "0");
});
