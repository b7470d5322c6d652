// A table's own test deck on the real server: on disk, in an export, and as a spreadsheet.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { Campaign } from "./support/campaign.mjs";
import { Client } from "./support/client.mjs";
import { png } from "./support/images.mjs";
import { root, Server } from "./support/server.mjs";

const server = await Server.start(test);

const { cards } = JSON.parse(readFileSync(join(root, "protocol/constants.json"), "utf8"));
const COMETS = {
  remove: cards.deck,
  add: [
    { card: "x-comet", name: "The Comet", suit: "Stars", value: 7 },
    { card: "x-knight-of-the-long-night", name: "=Knight, “星”", suit: "Stars", value: 7 },
  ],
  values: {},
  suits: [{ suit: "Stars", theme: "omens" }],
};
const csv = (body) => ({ body, headers: { "content-type": "text/csv" } });

test("a deck, its art and its old draws survive a restart and an export", async () => {
  const campaign = await Campaign.create(server, { magic: "off" });
  const dm = await campaign.dm.connect();
  await dm.do("deck.define", COMETS);
  await campaign.dm.ask("PUT", "art/x-comet", { body: png(2, 3) });
  const [drawn] = (await dm.do("test.draw", { score: 7 })).events;
  assert.deepEqual([drawn.outcome, drawn.result.theme], ["critical_success", "omens"]);
  await dm.do("deck.define", {});

  await server.restart();
  const body = (await campaign.dm.http("GET", "export")).bytes;
  const { json: copy } = await server.http("POST", "/api/campaigns/import", { key: server.hostKey, body });
  const ask = async (method, path, body) =>
    (await server.http(method, `/c/${copy.campaign}/api/${path}`, { key: copy.key, body })).json;
  assert.deepEqual(
    (await ask("GET", "art")).cards.map(({ card }) => card),
    ["x-comet"],
  );
  const { events } = await ask("POST", "query", { type: "chronicle" });
  assert.deepEqual(events.find(({ type }) => type === "test.resolved").result, drawn.result);
  const { view } = await (await Client.seated(server, copy.campaign, { key: copy.key })).do("undo");
  assert.deepEqual(view.deck_plans, [{ id: "table", plan: COMETS }]);
  assert.deepEqual(view.test_decks[0], { id: "table", left: 1, out: drawn.cards });
});

test("a card that is no card is refused by name", async () => {
  const dm = await (await Campaign.create(server)).dm.connect();
  const unfit = [
    { remove: ["comet"] },
    { values: { comet: 3 } },
    { add: [{ card: "comet", name: "The Comet", suit: "Stars", value: 7 }] },
  ];
  for (const deck of unfit) {
    const { code, message } = await dm.send("deck.define", deck);
    assert.equal(code, "bad_request");
    assert.match(message, /comet/);
  }
});

test("a seat's deck is exported, and reads back as it was", async () => {
  const campaign = await Campaign.create(server, { test_decks: "per_seat" });
  const ada = await campaign.join("Ada");
  await (await campaign.dm.connect()).do("deck.define", { seat: ada.id, ...COMETS });
  const file = (await campaign.dm.http("GET", `test-deck?of=${ada.id}&format=excel-csv`)).bytes;
  assert.match(String(file), /"'=Knight/);
  assert.deepEqual((await campaign.dm.ask("POST", "test-deck/preview", csv(file))).deck, COMETS);

  const { status, json } = await campaign.dm.http("POST", "test-deck/preview", csv("Sun\nThe Sun\n"));
  assert.deepEqual([status, json.deck], [422, undefined]);
  assert.match(json.message, /Row 2: “The Sun” is there twice/);
});
