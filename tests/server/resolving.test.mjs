import assert from "node:assert/strict";
import test from "node:test";
import { give, thornWhip } from "./support/campaign.mjs";
import { Server } from "./support/server.mjs";
import { setTable } from "./support/table.mjs";

const server = await Server.start(test, { flags: ["--rate-limit", "0"] });

const TARGETS_BY_SPELL = {
  Fireball: 20,
  "Ice Storm": 4,
  "Scorching Ray": 2,
  "Magic Missile": 3,
  "Fire Bolt": 1,
  "Hold Person": 1,
  "Cure Wounds": 1,
  Moonbeam: 1,
};

test("among 20 foes, a spell takes one command to resolve, and no frame to its caster passes 2 KB", async (t) => {
  const { dm, ada } = await setTable(server);
  // So few hit points that a Fireball fells some, and only hurts others.
  const { view } = await dm.client.do("foe.add", { monster: "Goblin", count: 20, hp: 20 });
  const foes = view.foes.map(({ id }) => id);
  await dm.client.do("fight.begin");
  for (const [spell, count] of Object.entries(TARGETS_BY_SPELL)) {
    await give(dm.client, ada.character, Object.values(thornWhip));
    const targets = foes.slice(0, count);
    const laid = await ada.client.do("cast.begin", { character: ada.character, targets, ...thornWhip });
    const cast = laid.view.casts[0].id;
    await dm.client.do("cast.reveal", { cast, spell });
    const released = await ada.client.do("cast.complete", { cast });
    const resolved = await ada.client.do("spell.resolve", { cast });
    const { results } = resolved.events.find(({ type }) => type === "spell.resolved");
    assert.deepEqual([...new Set(results.map(({ target }) => target))], targets);
    for (const { hit, saved, damage, healing } of results)
      assert.notEqual(hit ?? saved ?? damage ?? healing, undefined);
    const sizes = [laid, released, resolved].map((frame) => Buffer.byteLength(JSON.stringify(frame)));
    t.diagnostic(`${spell}: ${sizes.join(", ")} bytes`);
    assert(Math.max(...sizes) <= 2048, `${spell}: ${JSON.stringify(resolved)}`);
  }
});
