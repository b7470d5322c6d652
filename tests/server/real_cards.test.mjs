// Real cards over real sockets.
import assert from "node:assert/strict";
import test from "node:test";
import { Campaign } from "./support/campaign.mjs";
import { Server } from "./support/server.mjs";

test("named cards wait for the DM and stay out, through a crash", async (t) => {
  const server = await Server.start(t);
  const campaign = await Campaign.create(server, { cards: "real", reveal: "auto" });
  const maggie = await campaign.addCaster("Maggie", { class: "druid" });
  const { character, client } = maggie;
  const whip = { focus: "hermit", fulcrum: "strength", cathexis: "five-of-wands" };
  const wisdom = { character, attribute: "wis", edge: "advantage" };
  const laid = await client.do("cast.begin", { character, target: "the ogre", ...whip });
  assert.doesNotMatch(JSON.stringify(laid), /Thorn Whip/);
  assert.equal((await client.send("test.draw", { ...wisdom, cards: ["sun"] })).code, "card_needed");
  await client.do("test.draw", { ...wisdom, cards: ["sun", "moon"] });

  await server.stop("SIGKILL");
  await server.start(server.port);
  const [dm, again] = [await campaign.dm.connect(), await maggie.connect()];
  assert.deepEqual([again.view.hands, again.view.decks, again.view.casts[0].spell], [{}, {}, undefined]);
  assert.match(
    (await again.send("test.draw", { ...wisdom, cards: ["star", "moon"] })).message,
    /^The Moon is already out/,
  );
  assert.deepEqual((await again.catchUp()).test_decks[0].out, ["sun", "moon"]);
  await dm.do("cast.reveal", { cast: dm.view.casts[0].id });
  assert.equal((await again.catchUp()).casts[0].spell.name, "Thorn Whip");
});
