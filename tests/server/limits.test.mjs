// Bad input and excess: the refusal is quick, names the limit, and costs other tables nothing.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import test, { describe, it } from "node:test";
import { abilities, Campaign } from "./support/campaign.mjs";
import { Client } from "./support/client.mjs";
import { Server } from "./support/server.mjs";
import { eventually, within } from "./support/wait.mjs";
import { underWine } from "./support/wine.mjs";

const server = await Server.start(test);
const unlimited = await Server.start(test, { flags: ["--rate-limit", "0"] });
const mib = 1024 * 1024;

/** Sends raw bytes, and gives all that comes back until the server closes. */
async function raw(bytes) {
  const socket = connect(server.port, "127.0.0.1").on("error", () => {});
  let answer = "";
  socket.on("data", (data) => {
    answer += data;
  });
  socket.write(bytes);
  await within("the server to close", new Promise((done) => socket.on("close", done)));
  return answer;
}

async function assertOthersPlayOn(on = server) {
  await (await (await Campaign.create(on)).dm.connect()).do("chat.say", { text: "still here" });
}

test("a malformed command gets an error that names the cause, and changes nothing", async () => {
  const campaign = await Campaign.create(server);
  const dm = await campaign.dm.connect();
  const nested = `${"[".repeat(20_000)}${"]".repeat(20_000)}`;
  const say = (fields) => JSON.stringify({ type: "chat.say", id: "1", text: "hi", ...fields });
  for (const [message, re, cause] of [
    ["", null, /JSON/],
    ["[]", null, /object/],
    [Buffer.from(say()), null, /JSON/],
    [`{"type":"chat.say","id":"1","text":${nested}}`, null, /16/],
    [say({ id: 7 }), null, /id/],
    [say({ id: "x".repeat(65) }), null, /64/],
    [say({ colour: "red" }), "1", /colour/],
    [say({ text: 5 }), "1", /text/],
    [say({ text: "x".repeat(2001) }), "1", /2,?000/],
    [say({ type: "seat.rename", text: undefined, name: "é".repeat(81) }), "1", /80/],
    ['{"type":"chat.say","id":"1","text":"\\ud800"}', null, /JSON/],
    ['{"type":"hello","protocol":1}', null, /already/],
  ]) {
    const answer = await dm.exchange(message, (frame) => "re" in frame);
    assert.deepEqual([answer.type, answer.re], ["error", re], String(message).slice(0, 80));
    assert.match(answer.message, cause);
  }
  assert.deepEqual(await campaign.dm.freshView(), dm.welcome.view);
});

test("a message of 64 KiB is read, and one byte more closes the socket with 1009", async () => {
  const dm = await (await Campaign.create(server)).dm.connect();
  const padded = (size) => '{"type":"ping"}'.padEnd(size);
  await dm.exchange(padded(65_536), ({ type }) => type === "pong");
  dm.socket.send(padded(65_537));
  assert.equal(await dm.closed(), 1009);
});

test("an oversized body is refused by its length alone, and a stranger's before it is read", async () => {
  const campaign = await Campaign.create(server);
  const declare = (line, size, key) =>
    raw(
      `${line} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer ${key}\r\nContent-Length: ${size}\r\n\r\n`,
    );
  for (const [line, size, limit] of [
    ["POST /api/campaigns", 65_537, "64 KiB"],
    [`PUT ${campaign.api("art/fool")}`, mib + 1, "1 MiB"],
    [`PUT ${campaign.api("spell-list")}`, 16 * mib + 1, "16 MiB"],
    ["POST /api/campaigns/import", 256 * mib + 1, "256 MiB"],
  ]) {
    const key = line.startsWith("POST") ? server.hostKey : campaign.dm.key;
    assert.match(await declare(line, size, key), new RegExp(`^HTTP/1.1 413 .*at most ${limit}`, "s"));
  }
  assert.match(await declare(`PUT ${campaign.api("art/fool")}`, mib, "wrong"), /^HTTP\/1.1 401/);
  assert.equal((await campaign.dm.http("PUT", "art/fool", { body: Buffer.alloc(8 * mib) })).status, 413);
});

test("broken HTTP is refused", async () => {
  assert.match(await raw("hello there\r\n\r\n"), /^HTTP\/1.1 400/);
  assert.match(
    await raw("POST /api/campaigns HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n"),
    /^HTTP\/1.1 411/,
  );
  assert.match(await raw(`GET / HTTP/1.1\r\nCookie: ${"x".repeat(40_000)}\r\n\r\n`), /^HTTP\/1.1 431/);
  assert.equal((await server.http("PUT", "/healthz")).headers.allow, "GET");
  assert.match((await server.http("GET", "/c/s1-any/ws")).json.message, /Upgrade/);
  for (const body of [
    "",
    "{",
    Buffer.from([0xff, 0xfe]),
    { name: "" },
    { name: "x", settings: { reveal: 1 } },
  ]) {
    assert.equal((await server.http("POST", "/api/campaigns", { key: server.hostKey, body })).status, 400);
  }
});

test("a table has at most 50 seats and 100 characters", async () => {
  const campaign = await Campaign.create(unlimited, { spell_decks: "per_caster" });
  for (let count = 1; count < 50; count++) await campaign.join(`Guest ${count}`);
  await assert.rejects(campaign.join("One more"), /409.*50/);
  const dm = await campaign.dm.connect();
  for (let count = 0; count < 100; count++)
    await dm.do("character.create", { name: `Extra ${count}`, abilities });
  assert.match((await dm.send("character.create", { name: "One more", abilities })).message, /100/);
});

test("a flood from one seat is refused past its burst, in order, and its neighbour is not", async () => {
  const campaign = await Campaign.create(server);
  const [flooder, neighbour] = await Promise.all(
    ["Ada", "Bo"].map(async (name) => (await campaign.join(name)).connect()),
  );
  const ids = Array.from({ length: 600 }, (_, count) => `${count}`);
  const flood = Promise.all(ids.map((id) => flooder.send("chat.say", { id, text: id })));
  await neighbour.do("chat.say", { text: "please stop" });
  const answers = await flood;
  assert(answers.slice(0, 60).every(({ type }) => type === "update"));
  assert.match(answers.find(({ code }) => code === "rate_limited").message, /20 commands a second/);
  assert.deepEqual(
    flooder.frames.flatMap(({ re }) => re ?? []),
    ids,
  );
});

test("a resent command is answered as a duplicate even when its seat is over the rate", async (t) => {
  const slow = await Server.start(t, { flags: ["--rate-limit", "1"] });
  const dm = await (await Campaign.create(slow)).dm.connect();
  const say = (id) => dm.send("chat.say", { id, text: "hi" });
  const answers = await Promise.all([..."abcdefgh", "a"].map(say));
  assert.deepEqual([answers[7].code, answers[8].duplicate], ["rate_limited", true]);
});

test("an address has at most 200 sockets, and another address has its own", async () => {
  const campaign = await Campaign.create(server);
  const seats = [];
  while (seats.length < 11) seats.push(await campaign.join("Guest"));
  let opened = 0;
  const from = (localAddress) =>
    Client.seated(server, campaign.id, { key: seats[opened++ % seats.length].key }, { localAddress });
  const sockets = [];
  while (sockets.length < 200) sockets.push(await from("127.0.0.4"));
  await assert.rejects(from("127.0.0.4"), /4429/);
  await from("127.0.0.5");
  await Promise.all(sockets.map((socket) => socket.close()));
  await from("127.0.0.4");
});

test("guessing is limited for every kind of key, and a right guess then shows nothing", async () => {
  const campaign = await Campaign.create(server);
  const guesses = [
    (from, key) => server.http("POST", campaign.api("login"), { from, body: { key } }),
    (from, key) => server.http("GET", campaign.api("art"), { from, key }),
    (from, invite) => server.http("POST", campaign.api("seats"), { from, body: { invite, name: "Eve" } }),
    (from, key) => server.http("GET", "/metrics", { from, key, headers: { host: "cards.test" } }),
    (localAddress, key) =>
      Client.seated(server, campaign.id, { key }, { localAddress }).catch(({ message }) => ({
        status: message.includes("4429") ? 429 : 401,
      })),
  ];
  for (const [index, guess] of guesses.entries()) {
    const from = `127.0.1.${index + 1}`;
    let count = 0;
    while ((await guess(from, "wrong")).status !== 429)
      assert(++count < 200, `guess ${index} is not limited`);
    assert(count >= 60);
    await eventually("even the right key to be refused", async () => {
      await guess(from, "wrong");
      return (await guesses[0](from, campaign.dm.key)).status === 429;
    });
  }
  await campaign.dm.connect();
});

test("strangers cannot create campaigns without end", async (t) => {
  const open = await Server.start(t, { flags: ["--open"] });
  const create = () => open.http("POST", "/api/campaigns", { body: { name: "Fen" } });
  const answers = await Promise.all(Array.from({ length: 30 }, create));
  assert.equal(answers.filter(({ status }) => status === 201).length, 20);
  assert.equal(answers.filter(({ status }) => status === 429).length, 10);
});

test("eight people on one Wi-Fi, with three tabs each, meet no limit", async () => {
  const campaign = await Campaign.create(server, { spell_decks: "per_caster" });
  const play = async (name) => {
    const seat = await campaign.addCaster(name);
    await Promise.all([seat.connect(), seat.connect()]);
    await seat.ask("POST", "login", { body: { key: seat.key } });
    for (let line = 0; line < 30; line++) await seat.client.do("chat.say", { text: "again" });
    for (let image = 0; image < 78; image++) await seat.ask("GET", "art");
  };
  await Promise.all([..."ABCDEFGH"].map(play));
});

test("a campaign's storage is bounded, and what it holds can still be exported and imported", async (t) => {
  const small = await Server.start(t, { flags: ["--campaign-mib", "1", "--rate-limit", "0"] });
  const campaign = await Campaign.create(small);
  const dm = await campaign.dm.connect();
  let answer;
  do answer = await dm.send("chat.say", { text: "語".repeat(2000) });
  while (answer.type === "update" && dm.frames.length < 1000);
  assert.deepEqual([answer.code, /1 MiB/.test(answer.message)], ["limit_reached", true]);
  const { bytes } = await campaign.dm.http("GET", "export");
  await small.ask("POST", "/api/campaigns/import", { key: small.hostKey, body: bytes });
});

test("a client that never reads is dropped, and memory stays bounded", async () => {
  const campaign = await Campaign.create(unlimited);
  const dm = await campaign.dm.connect();
  const deaf = await campaign.join("Deaf");
  (await deaf.connect()).socket.pause();
  const isOnline = () => dm.frames.findLast(({ type }) => type === "presence").online.includes(deaf.id);
  await dm.catchUp();
  for (let round = 0; isOnline(); round++) {
    assert(round < 200, "it was never dropped");
    await Promise.all(Array.from({ length: 25 }, () => dm.do("chat.say", { text: "語".repeat(2000) })));
  }
  await deaf.connect();
  const peak = Number(readFileSync(`/proc/${unlimited.pid}/status`, "utf8").match(/VmHWM:\s+(\d+)/)[1]);
  assert(process.env.ASTERISM_SANITIZED || underWine || peak < 100 * 1024, `${peak} KiB`);
});

describe("those who stall are let go while others play on", { concurrency: true }, () => {
  const stall = async (bytes) => {
    const ended = raw(bytes);
    await assertOthersPlayOn();
    assert.equal(await ended, "");
  };
  it("slow headers", () => stall("GET / HTTP/1.1\r\nHost: loc"));
  it("a body that never comes", () =>
    stall("POST /api/login HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{"));
  it("a socket that never says hello", async () => {
    const silent = await Client.open(server, "s1-any");
    await assertOthersPlayOn();
    assert.equal(await silent.closed(), 4408);
  });
  it("but a quiet seat is pinged, so that no proxy drops it", async () => {
    const quiet = await (await Campaign.create(server)).dm.connect();
    await within("a ping", once(quiet.socket, "ping"));
    await quiet.catchUp();
  });
});
