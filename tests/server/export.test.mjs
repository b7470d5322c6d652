// The campaign belongs to its DM: export, import on any server, delete for good.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { Campaign } from "./support/campaign.mjs";
import { png } from "./support/images.mjs";
import { portraitOf } from "./support/portrait.mjs";
import { playEvening } from "./support/scenes.mjs";
import { Server } from "./support/server.mjs";
import { setTable } from "./support/table.mjs";

const home = await Server.start(test, { flags: ["--rate-limit", "0"] });
const away = await Server.start(test, { flags: ["--rate-limit", "0", "--shard", "s2"] });

const table = await setTable(home);
await table.dm.ask("PUT", "art/tower", { body: png(500, 600) });
for (let line = 0; line < 150; line++) await table.ada.client.do("chat.say", { text: `line ${line}` });
await playEvening(table);
const dm = table.bo;
const exported = await dm.http("GET", "export");
const lines = exported.text.trimEnd().split("\n");

const importAway = (body) => away.http("POST", "/api/campaigns/import", { key: away.hostKey, body });
const rowsAway = () =>
  execFileSync("sqlite3", [
    "-readonly",
    join(away.data, "asterism.db"),
    ["campaigns", "entries", "papers", "art", "keys"].map((name) => `SELECT count(*) FROM ${name};`).join(""),
  ]).toString();

/** As one who means harm would: with a checksum that fits. */
function resealed(edited) {
  const body = `${edited.slice(0, -1).join("\n")}\n`;
  const checksum = execFileSync("b2sum", ["--length=256"], { input: body }).toString().split(" ")[0];
  return `${body}${JSON.stringify({ checksum })}\n`;
}

test("a claim whose time is up is closed, even if that passed while the server was off", async () => {
  const campaign = await Campaign.create(away);
  const mira = await campaign.join("Mira");
  await campaign.claim(mira);
  const fresh = await campaign.claim(mira);
  const { text } = await campaign.dm.http("GET", "export");
  const aged = text
    .replace(/"expires":\d+/, '"expires":1')
    .trimEnd()
    .split("\n");
  const copy = new Campaign(away, (await importAway(resealed(aged))).json);
  const dm = await copy.dm.connect();
  await dm.do("chat.say", { text: "after the sweep" });
  assert.deepEqual(
    dm.view.claims.map(({ id }) => id),
    [fresh.claim],
  );
});

test("export then import gives every seat the same view, chronicle, journal and art", async () => {
  const { status, json } = await importAway(exported.bytes);
  assert.equal(status, 201);
  assert.match(json.campaign, /^s2-/);
  const copy = new Campaign(away, json);
  const original = await portraitOf(dm);
  assert(original[dm.id].chronicle.length > 1 && original[table.ada.id].art.tower);
  assert.deepEqual(await portraitOf(copy.dm), original);
  assert((await copy.dm.http("GET", "export")).bytes.equals(exported.bytes));

  await away.restart();
  assert.deepEqual(await portraitOf(copy.dm), original);
  await (await (await copy.join("Cy")).connect()).do("chat.say", { text: "Play goes on." });
});

test("an export is versioned JSON lines, named for the campaign, with no key or invite", async () => {
  assert.deepEqual(lines.map((line) => JSON.parse(line))[0], { format: "asterism-campaign", version: 1 });
  assert.match(exported.headers["content-disposition"], /^attachment;.*Fen%20of%20Stars%20%E6%98%9F/);
  const invites = Object.values(await dm.ask("GET", "invites"));
  for (const secret of [dm.key, table.dm.key, table.ada.key, ...invites])
    assert(!exported.text.includes(secret));
});

test("a file that passed through Windows still imports", async () => {
  assert.equal((await importAway(`\ufeff${lines.join("\r\n")}\r\n\r\n`)).status, 201);
  assert.equal((await importAway(resealed(lines))).status, 201);
});

test("a damaged, inconsistent or newer file is refused with its cause, and nothing changes", async () => {
  const before = rowsAway();
  const edited = (from, to) => {
    const at = lines.findLastIndex((line) => line.match(from));
    assert(at >= 0, `no line holds ${from}`);
    return lines.map((line, index) => (index === at ? line.replace(from, to) : line));
  };
  const dealt = lines.findIndex((line) => line.includes('"character.created"'));
  const svg = Buffer.from("<svg/>").toString("base64");
  for (const [body, cause] of [
    ["", /not a campaign/],
    ["focus,fulcrum,cathexis,spell\n", /not a campaign/],
    [png(9, 9), /not a campaign/],
    [edited(/^(\{"format.*):1\}/, "$1:2}").join("\n"), /newer Asterism/],
    [lines.slice(0, -1).join("\n"), /cut short/],
    [lines.slice(0, -1).join("\n").slice(0, -10), /cut short/],
    [lines.join("\n").slice(0, -10), /cut short/],
    [exported.bytes.subarray(0, exported.bytes.length / 2), /damaged at line/],
    [edited("line 7", "line 8").join("\n"), /checksum/],
    [exported.text + exported.text, /more after/],
    [resealed([lines[0], lines.at(-1)]), /no campaign/],
    [resealed([lines[0], ...lines.slice(2)]), /line 2/],
    [resealed([...lines.slice(0, dealt + 1), ...lines.slice(dealt)]), new RegExp(`line ${dealt + 2}`)],
    [resealed(edited('"role":"dm"', '"role":"player"')), /DM/],
    [resealed(edited('"type":"seat.put"', '"type":"seat.conjured"')), /seat.conjured/],
    [resealed(edited(/"image":"[^"]+"/, `"image":"${svg}"`)), /PNG, JPEG or WebP/],
    [resealed(edited(/"events":\[/, `"events":${"[".repeat(100_000)}`)), /16/],
  ]) {
    const { status, json } = await importAway(body);
    assert.equal(status, 422, `${cause}`);
    assert.match(json.message, cause);
  }
  assert.equal(rowsAway(), before);
});

test("deleting a campaign closes its sockets, leaves none of it in the database, and spares the others", async (t) => {
  const server = await Server.start(t);
  const spared = await Campaign.create(server, {}, "Spared Marsh");
  const doomed = new Campaign(
    server,
    await server.ask("POST", "/api/campaigns/import", { key: server.hostKey, body: exported.bytes }),
  );
  const client = await doomed.dm.connect();
  assert.equal((await doomed.dm.http("DELETE", "campaign")).status, 204);
  // At once, and not only after a stop or a lull.
  const traces = ["Fen of Stars", "for the DM alone", "It pulls.", doomed.id];
  for (const file of ["asterism.db", "asterism.db-wal"]) {
    const bytes = readFileSync(join(server.data, file));
    for (const trace of traces) assert(!bytes.includes(trace), `${trace} in ${file}`);
  }
  assert.equal(await client.closed(), 4410);
  assert.equal((await doomed.dm.http("GET", "export")).status, 404);

  await server.restart("SIGTERM");
  await assert.rejects(doomed.dm.connect(), /4401/);
  await spared.dm.connect();
  await server.stop();
  const database = readFileSync(join(server.data, "asterism.db"));
  assert(database.includes("Spared Marsh"));
  for (const trace of traces) assert(!database.includes(trace), trace);
});
