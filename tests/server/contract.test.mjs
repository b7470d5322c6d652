// The public surface: making a campaign, joining it, and the way of a command.
import assert from "node:assert/strict";
import test from "node:test";
import { abilities, Campaign, layThornWhip } from "./support/campaign.mjs";
import { Client } from "./support/client.mjs";
import { Server } from "./support/server.mjs";

const server = await Server.start(test, { flags: ["--shard", "north"] });

async function table() {
  const campaign = await Campaign.create(server, { reveal: "dm" });
  const dm = await campaign.dm.connect();
  return { campaign, dm, ada: await campaign.addCaster("Ada"), bo: await campaign.addCaster("Bo") };
}

test("a new campaign gives the DM a seat, a key and an invite, and its id names the shard", async () => {
  const { status, json } = await server.http("POST", "/api/campaigns", {
    key: server.hostKey,
    body: { name: "Fen" },
  });
  assert.equal(status, 201);
  assert.match(json.campaign, /^north-/);
  const { welcome } = await Client.seated(server, json.campaign, { key: json.key });
  assert.deepEqual([welcome.seat, welcome.role], [json.seat, "dm"]);
  assert.deepEqual(welcome.view.decks.table, { pile: 78, discard: 0, discarded: [] });

  const body = { invite: json.invite, name: "Ada" };
  const joined = await server.http("POST", `/c/${json.campaign}/api/seats`, { body });
  assert.equal(joined.status, 201);
  assert.equal((await Client.seated(server, json.campaign, { key: joined.json.key })).welcome.role, "player");
});

test("a hand is shown to its owner and the DM, and only counted for others", async () => {
  const { dm, ada, bo } = await table();
  const hand = ada.client.view.hands[ada.character];
  assert.deepEqual((await dm.catchUp()).hands[ada.character], hand);
  assert.deepEqual(Object.keys(bo.client.view.hands), [bo.character]);
  assert.equal(bo.client.view.hand_counts[ada.character], hand.length);
});

test("the published Thorn Whip is laid, revealed and completed", async () => {
  const { dm, ada, bo } = await table();
  const cast = await layThornWhip(dm, ada);
  assert.equal(ada.client.view.casts[0].spell, undefined);
  await dm.do("cast.reveal", { cast });
  assert.equal((await ada.client.catchUp()).casts[0].spell.name, "Thorn Whip");
  assert.equal((await bo.client.catchUp()).casts[0].spell, undefined);

  const { events, view } = await ada.client.do("cast.complete", { cast });
  const ended = events.find(({ type }) => type === "cast.ended");
  assert.deepEqual([ended.outcome, ended.spell.name, view.casts], ["cast", "Thorn Whip", []]);
  assert.equal((await ada.client.send("cast.complete", { cast })).code, "not_found");
});

test("every command gets one answer, in the order sent, refusals included", async () => {
  const { ada } = await table();
  const rename = (id) => JSON.stringify({ type: "seat.rename", id, name: `Ada ${id}` });
  const before = ada.client.frames.length;
  for (const message of [
    rename("1"),
    "{",
    '{"type":"no.such","id":"2"}',
    rename("3"),
    '{"type":"undo","id":"4"}',
  ]) {
    ada.client.socket.send(message);
  }
  await ada.client.do("seat.rename", { id: "5", name: "Ada" });
  const answers = ada.client.frames.slice(before).filter((frame) => "re" in frame);
  assert.deepEqual(
    answers.map(({ re, code }) => `${re} ${code ?? "ok"}`),
    ["1 ok", "null bad_request", "2 bad_request", "3 ok", "4 forbidden", "5 ok"],
  );
});

test("another socket gets an update only when there is something in it", async () => {
  const { dm, ada, bo } = await table();
  await bo.client.catchUp();
  const before = bo.client.frames.length;
  await dm.do("chat.say", { text: "psst", to: ada.id });
  await ada.client.send("undo");
  await bo.client.catchUp();
  assert.deepEqual(
    bo.client.frames.slice(before).map(({ type }) => type),
    ["pong"],
  );
  assert.equal(ada.client.frames.findLast(({ type }) => type === "update").re, undefined);
});

test("a command sent twice is applied once, from any of the seat's sockets", async () => {
  const { campaign, dm, ada } = await table();
  const sheet = { id: "same", name: "Hag", class: "druid", abilities };
  const first = await dm.do("character.create", sheet);
  const otherTab = await campaign.dm.connect();
  const second = await otherTab.do("character.create", sheet);
  assert.deepEqual([first.duplicate, second.duplicate], [undefined, true]);
  assert.deepEqual(second.events, first.events);
  assert.deepEqual(second.view, await campaign.dm.freshView());
  assert.equal(second.view.characters.length, 3);
  assert.equal((await ada.client.do("seat.rename", { id: "same", name: "A" })).duplicate, undefined);
});

test("a refused command's id may be used again", async () => {
  const { dm } = await table();
  assert.equal((await dm.send("rest.end", { id: "x" })).type, "error");
  assert.equal((await dm.do("rest.begin", { id: "x", kind: "long" })).duplicate, undefined);
});

test("a bad key closes the socket with 4401, and an unknown protocol with 4400", async () => {
  const campaign = await Campaign.create(server);
  const { key } = campaign.dm;
  for (const [id, first, code] of [
    [campaign.id, { type: "hello", protocol: 1, key: "wrong" }, 4401],
    [campaign.id, { type: "hello", protocol: 1 }, 4401],
    [campaign.id, { type: "hello", protocol: 1, seat: campaign.dm.id }, 4401],
    ["north-nosuchtable", { type: "hello", protocol: 1, key }, 4401],
    [campaign.id, { type: "hello", protocol: 2, key, novelty: true }, 4400],
    [campaign.id, { type: "undo", id: "1" }, 4400],
  ]) {
    const client = await Client.open(server, id);
    client.socket.send(JSON.stringify(first));
    assert.equal(await client.closed(), code, JSON.stringify(first));
    assert.deepEqual(client.frames, []);
  }
});

test("commands may follow the hello without waiting for the welcome", async (t) => {
  const cold = await Server.start(t);
  const campaign = await Campaign.create(cold);
  await cold.restart();
  const client = await Client.open(cold, campaign.id);
  client.socket.send(JSON.stringify({ type: "hello", protocol: 1, key: campaign.dm.key }));
  await client.do("campaign.rename", { name: "Hasty" });
  assert.equal(client.frames[0].type, "welcome");
});

test("presence follows a seat's first and last socket", async () => {
  const { campaign, dm, ada, bo } = await table();
  const online = async () => {
    await dm.catchUp();
    return dm.frames.findLast(({ type }) => type === "presence").online.sort();
  };
  const secondTab = await ada.connect();
  await ada.client.close();
  assert.deepEqual(await online(), [campaign.dm.id, ada.id, bo.id].sort());
  const left = dm.next(({ type }) => type === "presence");
  await secondTab.close();
  assert.deepEqual((await left).online.sort(), [campaign.dm.id, bo.id].sort());
});

test("a pong names the build that /api/server names", async () => {
  const { dm } = await table();
  const pong = await dm.exchange({ type: "ping" }, ({ type }) => type === "pong");
  assert.equal(pong.build, (await server.ask("GET", "/api/server")).build);
});
