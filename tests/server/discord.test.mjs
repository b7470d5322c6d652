// The server's share of posting to Discord: it keeps the webhook, and hands out public news once.
import assert from "node:assert/strict";
import test from "node:test";
import { Campaign } from "./support/campaign.mjs";
import { scenes } from "./support/scenes.mjs";
import { Server } from "./support/server.mjs";
import { plainly, setTable } from "./support/table.mjs";

const server = await Server.start(test, { flags: ["--rate-limit", "0"] });
const link = { webhook: "123456789012345678", token: "the-DMs_secret", posts: ["spells", "rolls"] };
const take = async (dm) => (await dm.ask("POST", "discord/news")).events;

test("through every scene, the news is what a spectator's socket is sent", async () => {
  const table = await setTable(server);
  const { dm, tv } = table;
  await dm.client.do("settings.update", { settings: { discoveries: "caster" } });
  await tv.client.catchUp();
  const before = tv.client.events.length;
  await dm.ask("PUT", "discord", { body: link });
  const taken = [];
  for (const { play } of scenes) {
    await play(plainly(table), table);
    taken.push(...(await take(dm)));
  }
  await tv.client.catchUp();
  assert(taken.length > 50);
  assert.deepEqual(taken, tv.client.events.slice(before));
  assert.deepEqual(await take(dm), []);

  const frames = [dm, table.ada, tv].map(({ client }) => client.frames);
  const elsewhere = [
    JSON.stringify(frames),
    (await dm.http("GET", "export")).text,
    server.log,
    server.stdout,
  ];
  for (const text of elsewhere) assert(!text.includes(link.token) && !text.includes(link.webhook));
});

test("nothing is kept without a link, and at most the last hundred lines with one", async () => {
  const { dm } = await Campaign.create(server);
  const client = await dm.connect();
  await client.do("chat.say", { text: "before" });
  await dm.ask("PUT", "discord", { body: link });
  assert.deepEqual(await take(dm), []);
  await Promise.all(Array.from({ length: 102 }, (_, at) => client.do("chat.say", { text: `${at}` })));
  const kept = await take(dm);
  assert.deepEqual([kept.length, kept[0].words], [100, "2"]);
  await client.do("chat.say", { text: "after" });
  await dm.ask("DELETE", "discord");
  assert.deepEqual(await dm.ask("POST", "discord/news"), { events: [] });
});

test("only a webhook's id and token are taken, and they outlast a restart and a repair", async () => {
  const campaign = await Campaign.create(server);
  const { dm } = campaign;
  await dm.ask("PUT", "discord", { body: link });
  for (const wrong of [
    { webhook: "../users" },
    { token: "a/b" },
    { token: "" },
    { thread: "1&x" },
    { host: "a" },
  ])
    assert.equal((await dm.http("PUT", "discord", { body: { ...link, ...wrong } })).status, 400);
  await server.restart();
  const repair = { key: server.hostKey, body: { from: "last_good_entry" } };
  await server.ask("POST", campaign.api("repair"), repair);
  assert.deepEqual((await dm.ask("GET", "discord")).link, link);
});
