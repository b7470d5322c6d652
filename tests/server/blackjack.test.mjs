// Tarot Blackjack on the real server, with the real generator.
import assert from "node:assert/strict";
import test from "node:test";
import { Campaign } from "./support/campaign.mjs";
import { Server } from "./support/server.mjs";
import { eventually } from "./support/wait.mjs";

const flags = ["--rate-limit", "0"];

/** The first card of each of `count` whole decks. */
async function topCards(server, count) {
  const dm = await (await Campaign.create(server, { magic: "off" })).dm.connect();
  const cards = [];
  while (cards.length < count) {
    const [{ events }] = await Promise.all([dm.do("test.draw", { score: 10 }), dm.do("test.shuffle")]);
    cards.push(...events.find(({ type }) => type === "test.resolved").cards);
  }
  return cards;
}

test("the real generator passes a chi-square test over the 78 cards", async (t) => {
  const expected = 25;
  const counts = new Map();
  for (const card of await topCards(await Server.start(t, { flags }), 78 * expected)) {
    counts.set(card, (counts.get(card) ?? 0) + 1);
  }
  const chiSquare = [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  // With 77 degrees of freedom, a fair deck fails any of these about once in a billion runs.
  assert.equal(counts.size, 78);
  assert(chiSquare < 180, `the cards are uneven: ${chiSquare}`);
  assert(chiSquare > 22, `the cards are too even for chance: ${chiSquare}`);
});

test("two servers started in the same second draw differently", async (t) => {
  await eventually("a second to begin", () => Date.now() % 1000 < 100);
  const servers = await Promise.all([Server.start(t, { flags }), Server.start(t, { flags })]);
  const [one, other] = await Promise.all(servers.map((server) => topCards(server, 8)));
  assert.notDeepEqual(one, other);
});

test("a half-answered call, the cards out and the odds all survive a crash", async (t) => {
  const server = await Server.start(t);
  const campaign = await Campaign.create(server, { aces: "blackjack", suit_match: "bonus" });
  const dm = await campaign.dm.connect();
  const [ada, bo] = [await campaign.addCaster("Ada"), await campaign.addCaster("Bo")];
  const characters = [ada.character, bo.character];
  const { view } = await dm.do("test.call", { characters, attribute: "wis", edge: "advantage" });
  const trial = view.trials[0].id;
  await ada.client.do("test.answer", { trial, side: 0 });
  const { trials, test_decks } = await bo.client.catchUp();
  const odds = await bo.query("test.side_odds", { trial, side: 1 });

  await server.restart();
  const back = await bo.connect();
  assert.deepEqual(back.view.trials, trials);
  assert.deepEqual(back.view.test_decks, test_decks);
  assert.deepEqual(await bo.query("test.side_odds", { trial, side: 1 }), odds);
  assert.equal((await back.do("test.answer", { trial, side: 1 })).view.trials[0].open, false);
});
