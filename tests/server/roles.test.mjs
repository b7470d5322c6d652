// Every command, query and route against every role. A new query or route without a row here fails.
import assert from "node:assert/strict";
import test from "node:test";
import { Campaign, Seat } from "./support/campaign.mjs";
import { Client } from "./support/client.mjs";
import { png } from "./support/images.mjs";
import { scenes } from "./support/scenes.mjs";
import { requestsOf, typesOf } from "./support/schema.mjs";
import { asterism, Server } from "./support/server.mjs";
import { plainly, setTable } from "./support/table.mjs";

// With a public URL, being on this machine counts for nothing.
const server = await Server.start(test, {
  flags: ["--rate-limit", "0", "--public-url", "https://cards.test"],
});

const allowed = {
  dm: ["dm"],
  owner: ["dm", "ada"],
  partner: ["dm", "bo"],
  player: ["dm", "ada", "bo"],
  anyone: ["dm", "ada", "bo", "tv"],
};

/** Those with no seat at the table, among them people who offer public ids or an invite as a key. */
async function outsidersOf({ campaign, dm }) {
  const removed = await campaign.join("Removed");
  await dm.client.do("seat.remove", { seat: removed.id });
  const keys = {
    removed: removed.key,
    "another DM": (await Campaign.create(server)).dm.key,
    nobody: undefined,
    "the DM's seat id": dm.id,
    "the campaign's id": campaign.id,
    "the invite": campaign.invite,
  };
  return Object.fromEntries(Object.entries(keys).map(([name, key]) => [name, new Seat(campaign, { key })]));
}

/** Sends a command as each seat that `who` leaves out. Each must get one of `codes`, and change nothing. */
async function checkRefused(table, outsiders, { who, type, fields }, codes) {
  await table.dm.client.catchUp();
  const updates = () => table.dm.client.frames.filter((frame) => frame.type === "update").length;
  const before = updates();
  for (const name of allowed.anyone.filter((seat) => !allowed[who].includes(seat))) {
    const { code } = await table[name].client.send(type, fields);
    assert(codes.includes(code), `${name} sent ${type}: ${code ?? "applied"}`);
  }
  for (const [name, { key }] of Object.entries(outsiders)) {
    const client = await Client.open(server, table.campaign.id);
    client.socket.send(JSON.stringify({ type: "hello", protocol: 1, key }));
    client.socket.send(JSON.stringify({ type, id: "1", ...fields }));
    assert.deepEqual([await client.closed(), client.frames], [4401, []], `${name} sent ${type}`);
  }
  await table.dm.client.catchUp();
  assert.equal(updates(), before, `a refused ${type} changed something`);
}

for (const { name, play } of scenes) {
  test(`each step of ${name} is refused to all but those who may take it`, async () => {
    const table = await setTable(server);
    const outsiders = await outsidersOf(table);
    const tried = new Set();
    await play(async (who, type, fields) => {
      const step = { who, type, fields };
      await checkRefused(table, tried.has(type) ? {} : outsiders, step, ["forbidden", "not_found"]);
      tried.add(type);
      return plainly(table)(who, type, fields);
    }, table);
    assert(tried.size > 0);
  });
}

// The simulation holds the schema's roles, and whose character a command is for, to a table of its own.
test("every command of the schema is refused to outsiders, and to each role below its own", async () => {
  const table = await setTable(server);
  const outsiders = await outsidersOf(table);
  for (const { who, sample } of requestsOf("Command")) {
    const { type, id: _, ...fields } = sample;
    await checkRefused(table, outsiders, { who, type, fields }, ["forbidden"]);
  }
});

test("the DM may take every step, and the scenes may come in another order", async () => {
  const table = await setTable(server);
  for (const { play } of [...scenes].reverse())
    await play((_who, type, fields) => table.dm.client.do(type, fields), table);
});

test("every query is refused to all but those who may ask it", async () => {
  const table = await setTable(server);
  const outsiders = await outsidersOf(table);
  const { character } = table.ada;
  const family = { focus: "hermit", fulcrum: "strength", suit: "wands" };
  const called = await table.dm.client.do("test.call", { characters: [character], attribute: "dex" });
  const blessed = await table.dm.client.do("effect.start", { fighter: character, name: "Bless" });
  const made = await table.dm.client.do("character.create", {
    name: "Brom",
    abilities: {},
    seat: table.ada.id,
  });
  const departed = made.events[0].character;
  await table.dm.client.do("character.retire", { character: departed });
  const rows = [
    ["anyone", "view"],
    ["dm", "view", { as: table.ada.id }],
    ["anyone", "chronicle"],
    ["dm", "chronicle", { as: table.dm.id }],
    ["anyone", "recap"],
    ["anyone", "evening"],
    ["anyone", "evening.notes", { began: 0, ended: 1 }],
    ["anyone", "unseen"],
    ["owner", "estate", { character: departed }],
    ["owner", "journal", { character: departed }],
    ["anyone", "test.odds", { tests: [{ score: 10 }] }],
    ["anyone", "test.side_odds", { trial: called.view.trials[0].id, side: 0 }],
    ["anyone", "test.chart"],
    ["dm", "monsters"],
    ["anyone", "effect", { effect: blessed.view.effects[0].id }],
    ["dm", "list.overview"],
    ["dm", "list.preview", { cap: 3 }],
    ["dm", "list.focus", { focus: "fool" }],
    ["dm", "list.family", { family }],
    ["dm", "list.hand", { character }],
    ["dm", "list.catalogue"],
    ["dm", "list.spell", { name: "Thorn Whip" }],
    ["dm", "list.reach", { name: "Thorn Whip" }],
    ["anyone", "journal"],
    ["owner", "journal", { character }],
    ["owner", "journal.families", { character }],
    ["owner", "hints", { character }],
    ["owner", "mastery", { character }],
    ["anyone", "meanings"],
    ["owner", "lore", { character }],
    ["dm", "lore.desk"],
    ["dm", "lore.clue", { subject: family, voice: "druid" }],
  ];
  for (const [who, type, fields] of rows) {
    const statusFor = async (seat) =>
      (await seat.http("POST", "query", { body: { type, ...fields } })).status;
    for (const name of allowed.anyone) {
      assert.equal(
        await statusFor(table[name]),
        allowed[who].includes(name) ? 200 : 403,
        `${name} asked ${type}`,
      );
    }
    for (const [name, seat] of Object.entries(outsiders)) assert.equal(await statusFor(seat), 401, name);
  }
  assert.deepEqual([...new Set(rows.map(([, type]) => type))].sort(), typesOf("Query").sort());
});

test("every route is refused to all but those who may use it", async () => {
  const table = await setTable(server);
  const { campaign, dm, bo } = table;
  const outsiders = await outsidersOf(table);
  const spare = await campaign.join("Spare");
  const exported = (await dm.http("GET", "export")).bytes;
  const csv = (body) => ({ body, headers: { "content-type": "text/csv" } });
  const offer = (field, more) => (key) => ({ body: { [field]: key ?? "", ...more }, key: undefined });

  // Who may: a group of `allowed`, "public", "host", or the one outsider who holds the right thing.
  const rows = [
    ["public", "GET /"],
    ["public", "GET /c/:campaign"],
    ["public", "GET /c/:campaign/"],
    ["public", "GET /assets/:file"],
    ["public", "GET /api/server"],
    ["public", "GET /healthz"],
    ["public", "GET /c/:campaign/ws"],
    ["public", "POST /c/:campaign/api/logout"],
    ["host", "POST /api/login", offer("key")],
    ["host", "GET /metrics"],
    ["public", "GET /server"],
    ["host", "GET /api/host"],
    ["host", "GET /api/host/data"],
    ["host", "GET /api/host/backup"],
    ["host", "DELETE /api/host/wifi"],
    ["host", "DELETE /api/host/tunnel"],
    ["host", "POST /c/:campaign/api/dm-link"],
    // The host tries these on servers of their own, in sharing.test.mjs and host_page.test.mjs.
    ["host, elsewhere", "POST /api/host/wifi"],
    ["host, elsewhere", "POST /api/host/tunnel"],
    ["host, elsewhere", "POST /api/host/restore"],
    ["host, elsewhere", "POST /api/host/stop"],
    ["host", "POST /api/campaigns", { body: { name: "Fen" } }],
    ["host", "POST /api/campaigns/import", { body: exported }],
    ["the invite", "POST /c/:campaign/api/invitation", offer("invite")],
    ["the invite", "POST /c/:campaign/api/seats", offer("invite", { name: "New" })],
    ["the invite", "POST /c/:campaign/api/claims", offer("invite", { seat: spare.id })],
    ["public", "GET /c/:campaign/api/claims/:claim"],
    ["anyone", "POST /c/:campaign/api/login", offer("key")],
    [
      "anyone",
      "GET /c/:campaign/api/session",
      (key, id = dm.id) => ({ key: undefined, headers: { cookie: `asterism_${campaign.id}_${id}=${key}` } }),
    ],
    ["anyone", "POST /c/:campaign/api/keys"],
    ["anyone", "POST /c/:campaign/api/query", { body: { type: "view" } }],
    ["dm", "PUT /c/:campaign/api/art/:card", { body: png(2, 3) }],
    ["anyone", "GET /c/:campaign/api/art"],
    ["anyone", "GET /c/:campaign/api/art/:card"],
    ["dm", "DELETE /c/:campaign/api/art/:card"],
    ["dm", "GET /c/:campaign/api/spell-list"],
    [
      "dm",
      "PUT /c/:campaign/api/spell-list",
      csv("focus,fulcrum,cathexis,spell\nfool,sun,ace-of-cups,Light\n"),
    ],
    ["dm", "GET /c/:campaign/api/test-deck"],
    ["dm", "POST /c/:campaign/api/test-deck/preview", csv("Sun\nMoon\n")],
    ["dm", "GET /c/:campaign/api/catalogue"],
    ["dm", "PUT /c/:campaign/api/catalogue", csv("name,level\nMarsh Light,1\n")],
    ["dm", "POST /c/:campaign/api/seats/:seat/key"],
    ["dm", "GET /c/:campaign/api/invites"],
    ["dm", "POST /c/:campaign/api/invites/:role"],
    ["dm", "PUT /c/:campaign/api/discord", { body: { webhook: "1", token: "a", posts: [] } }],
    ["dm", "GET /c/:campaign/api/discord"],
    ["dm", "POST /c/:campaign/api/discord/news"],
    ["dm", "DELETE /c/:campaign/api/discord"],
    ["dm", "GET /c/:campaign/api/export"],
    ["host", "GET /api/storage"],
    ["host", "POST /api/storage/backup"],
    ["dm", "GET /c/:campaign/api/storage"],
    ["dm", "GET /c/:campaign/api/space"],
    ["dm", "POST /c/:campaign/api/space", { body: { erase: [] } }],
    ["host", "GET /c/:campaign/api/repair"],
    ["host", "GET /c/:campaign/api/repair/export"],
    ["host", "POST /c/:campaign/api/repair", { body: { from: "last_good_entry" } }],
    ["dm", "DELETE /c/:campaign/api/campaign"],
  ];
  const parts = {
    campaign: campaign.id,
    file: "none.js",
    claim: "none",
    card: "fool",
    seat: spare.id,
    role: "spectator",
  };
  const callers = { ...outsiders, host: { key: server.hostKey }, tv: table.tv, bo, ada: table.ada, dm };
  for (const [who, route, options] of rows) {
    const [method, path] = route.replace(/:(\w+)/g, (_, name) => parts[name]).split(" ");
    for (const [name, { key, id }] of Object.entries(callers)) {
      if (who === `${name}, elsewhere`) continue;
      const sent = { key, ...(typeof options === "function" ? options(key, id) : options) };
      const { status, text } = await server.http(method, path, sent);
      const said = `${name}: ${route}: ${status} ${text.slice(0, 200)}`;
      if (who === "public") assert(![401, 403].includes(status), said);
      else if ((allowed[who] ?? [who]).includes(name)) assert(status < 300, said);
      else assert([401, 403].includes(status), said);
    }
  }
  const { stdout } = await asterism(["routes"]);
  const routes = stdout
    .trim()
    .split("\n")
    .map((line) => line.split("\t", 2).join(" "));
  assert.deepEqual(rows.map(([, route]) => route).sort(), routes.sort());
});
