// A bug in a rule costs one command, never the campaign. See support/faulty_rules.cpp for the bugs.
import assert from "node:assert/strict";
import { dirname, join } from "node:path";
import test from "node:test";
import { Campaign } from "./support/campaign.mjs";
import { binary, Server } from "./support/server.mjs";
import { eventually } from "./support/wait.mjs";
import { posixOnly } from "./support/wine.mjs";

const program = join(dirname(binary), "asterism_with_faulty_rules");

for (const [what, type, fieldsFor, cause] of [
  [
    "cannot be applied",
    "deck.shuffle",
    () => ({ deck: "table" }),
    "A card moved from a place where it was not",
  ],
  ["puts a card in two places", "hand.deal", (character) => ({ character }), "A deck holds a card 2 times"],
]) {
  test(`an entry that ${what} is refused and logged, and never saved`, posixOnly, async (t) => {
    const plantedFault = `event=fault cause="The rule for ${type} is faulty. ${cause}`;
    const server = await Server.start(t, { program, plantedFault });
    const campaign = await Campaign.create(server);
    const ada = await campaign.addCaster("Ada");
    const dm = await campaign.dm.connect();
    const exported = async () => (await campaign.dm.http("GET", "export")).text;
    const before = await exported();

    assert.equal((await dm.send(type, fieldsFor(ada.character))).code, "internal");
    await eventually("the log's line", () => server.log.includes(plantedFault));
    assert.equal(await exported(), before);

    await dm.do("hand.draw", { character: ada.character, count: 1 });
    const view = await campaign.dm.freshView();
    await server.restart();
    assert.deepEqual(await campaign.dm.freshView(), view);
  });
}
