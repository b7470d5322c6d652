// Several sockets acting at once.
import assert from "node:assert/strict";
import test from "node:test";
import { Campaign, layThornWhip } from "./support/campaign.mjs";
import { Server } from "./support/server.mjs";

const server = await Server.start(test, { flags: ["--rate-limit", "0"] });

test("six players refilling at once across an empty pile lose and duplicate nothing", async () => {
  const campaign = await Campaign.create(server, { spell_decks: "one" });
  const dm = await campaign.dm.connect();
  const players = [];
  for (const name of ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"]) players.push(await campaign.addCaster(name));

  for (let rest = 0; rest < 5; rest++) {
    await dm.do("rest.begin", { kind: "long" });
    const before = structuredClone(dm.view);
    const wanted = Object.values(before.hands).flat().length;
    assert(wanted > before.decks.table.pile, "the pile must run out");
    await Promise.all(
      players.map(({ client, character }) =>
        client.do("rest.refill", { character, discard: before.hands[character], hit_dice: 0 }),
      ),
    );
    await dm.send("rest.end");

    const { hands, decks } = dm.view;
    const placed = [...Object.values(hands).flat(), ...decks.table.discarded];
    assert.equal(new Set(placed).size, placed.length);
    assert.equal(placed.length + decks.table.pile, 78);
    for (const { client, character } of players) {
      assert(hands[character].length >= before.characters.find(({ id }) => id === character).hand_max);
      assert.deepEqual((await client.catchUp()).hands[character], hands[character]);
    }
  }
});

test("two tabs answering one cast give one result", async () => {
  const campaign = await Campaign.create(server, { reveal: "dm" });
  const dm = await campaign.dm.connect();
  const ada = await campaign.addCaster("Ada");
  const otherTab = await ada.connect();
  for (let round = 1; round <= 10; round++) {
    const cast = await layThornWhip(dm, ada);
    await dm.do("cast.reveal", { cast });
    const answers = await Promise.all([
      ada.client.send("cast.complete", { cast, stage: "revealed" }),
      otherTab.send(round % 2 ? "cast.complete" : "cast.redirect", {
        cast,
        stage: "revealed",
        ...(round % 2 ? {} : { target: "the ogre" }),
      }),
    ]);
    assert.deepEqual(answers.map(({ type }) => type).sort(), ["error", "update"]);
    await dm.catchUp();
    assert.equal(dm.events.filter(({ type }) => type === "cast.ended").length, round);
  }
});

test("a card promised to three people at once goes to one, and no card or coin is made or lost", async () => {
  const campaign = await Campaign.create(server, { magic: "artifacts" });
  const dm = await campaign.dm.connect();
  const players = [];
  for (const [name, card] of Object.entries({ Ada: "sun", Bo: "moon", Cy: "star", Di: "tower" })) {
    const player = await campaign.addCaster(name);
    await dm.do("satchel.give", { character: player.character, cards: [card] });
    await dm.do("purse.set", { character: player.character, gold: 100 });
    players.push(player);
  }
  const clientOf = (id) => players.find(({ character }) => character === id).client;

  for (let round = 0; round < 8; round++) {
    const { satchels } = await dm.catchUp();
    for (const { client, character: from } of players) {
      for (const { character: to } of players) {
        if (to === from || satchels[from].length === 0) continue;
        const give = { cards: [satchels[from][0]], gold: 0 };
        await client.do("trade.offer", { from, to, give, ask: { cards: [], gold: 7 } });
      }
    }
    const { trades } = await dm.catchUp();
    const answers = await Promise.all(
      trades.map(({ id, to }) => clientOf(to).send("trade.accept", { trade: id })),
    );
    assert.equal(answers.filter(({ type }) => type === "update").length, trades.length / 3);

    const after = await dm.catchUp();
    assert.deepEqual(Object.values(after.satchels).flat().sort(), ["moon", "star", "sun", "tower"]);
    for (const { character } of players) {
      assert.equal(after.purses[character] + 7 * after.satchels[character].length, 107);
    }
    for (const { id } of after.trades) await dm.do("trade.decline", { trade: id });
  }
});

test("a client that joins in the middle of 50 commands ends with the same view as a fresh one", async () => {
  const campaign = await Campaign.create(server);
  const dm = await campaign.dm.connect();
  const ada = await campaign.addCaster("Ada");
  const card = ada.client.view.hands[ada.character][0];
  const places = [`hand:${ada.character}`, "discard:table", "pile:table"];
  const latecomers = [];
  for (let step = 0; step < 50; step++) {
    if (step % 5 === 0) latecomers.push(ada.connect());
    await dm.do("card.move", { card, from: places[step % 3], to: places[(step + 1) % 3] });
  }
  const fresh = await ada.freshView();
  const clients = await Promise.all(latecomers);
  assert(
    clients.some(({ events }) => events.length > 0 && events.length < 50),
    "someone must join midway",
  );
  for (const client of clients) assert.deepEqual(await client.catchUp(), fresh);
});

test("a command that waited behind its seat's removal is not applied", async () => {
  const campaign = await Campaign.create(server);
  const dm = await campaign.dm.connect();
  const ada = await campaign.addCaster("Ada");
  const chatter = Array.from({ length: 200 }, (_, line) =>
    ada.client.send("chat.say", { text: `line ${line}` }),
  );
  await chatter[0];
  await dm.do("seat.remove", { seat: ada.id });
  const answers = await Promise.allSettled(chatter);
  assert.equal(await ada.client.closed(), 4401);
  assert(
    answers.some(({ status }) => status === "rejected"),
    "some must still have been waiting",
  );
  await dm.do("campaign.rename", { name: "Quiet" });
  assert.deepEqual(
    dm.events.slice(-2).map(({ type }) => type),
    ["seat.removed", "campaign.named"],
  );
});
