// The limits on what may be held open at once. Each frees up when its holders go.
import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import test from "node:test";
import { Campaign } from "./support/campaign.mjs";
import { Server } from "./support/server.mjs";
import { eventually } from "./support/wait.mjs";

const mib = 1024 * 1024;

/** Announces a body and sends only enough of it to be waited for. Its `answer` fills as the server speaks. */
function beginUpload(server, line, key, size) {
  const socket = Object.assign(connect(server.port, "127.0.0.1"), { answer: "" });
  socket.on("error", () => {});
  socket.on("data", (data) => {
    socket.answer += data;
  });
  const headers = `Host: localhost\r\nAuthorization: Bearer ${key}\r\nContent-Length: ${size}`;
  socket.write(`${line} HTTP/1.1\r\n${headers}\r\n\r\n${" ".repeat(mib / 2)}`);
  return socket;
}

const beginList = (campaign) =>
  beginUpload(campaign.server, `PUT ${campaign.api("spell-list")}`, campaign.dm.key, 16 * mib);

async function assertOneIsRefused(uploads, bystander) {
  await eventually("a refusal", () => uploads.some(({ answer }) => answer.includes("Too many uploads")));
  await bystander.do("chat.say", { text: "still here" });
  assert.equal(uploads.filter(({ answer }) => answer !== "").length, 1);
  for (const upload of uploads) upload.destroy();
}

async function setUp(t) {
  const server = await Server.start(t);
  const campaign = await Campaign.create(server);
  return { server, campaign, dm: await campaign.dm.connect() };
}

test("a campaign may have 40 MiB of uploads under way", async (t) => {
  const { campaign, dm } = await setUp(t);
  await assertOneIsRefused([campaign, campaign, campaign].map(beginList), dm);
  const body = "x".repeat(9 * mib);
  await eventually(
    "room",
    async () => (await campaign.dm.http("PUT", "spell-list", { body })).status === 422,
  );
});

test("all campaigns together may have 160 MiB", async (t) => {
  const { server, dm } = await setUp(t);
  const campaigns = await Promise.all(Array.from({ length: 11 }, () => Campaign.create(server)));
  await assertOneIsRefused(campaigns.map(beginList), dm);
});

test("four imports may be under way", async (t) => {
  const { server, dm } = await setUp(t);
  const begin = () => beginUpload(server, "POST /api/campaigns/import", server.hostKey, 256 * mib);
  await assertOneIsRefused(Array.from({ length: 5 }, begin), dm);
});

test("an address may hold 400 connections, and another address has its own", async (t) => {
  const { server } = await setUp(t);
  const from = "127.0.0.6";
  const held = Array.from({ length: 400 }, () =>
    connect({ host: "127.0.0.1", port: server.port, localAddress: from }).on("error", () => {}),
  );
  await Promise.all(held.map((socket) => once(socket, "connect")));
  const isServed = (options) => server.ask("GET", "/healthz", options).then(Boolean, () => false);
  assert.deepEqual([await isServed({ from }), await isServed()], [false, true]);
  for (const socket of held) socket.destroy();
  await eventually("room", () => isServed({ from }));
});

test("a seat may have 200 keys", async (t) => {
  const { campaign } = await setUp(t);
  const mint = () => campaign.dm.ask("POST", "keys");
  for (let count = 1; count < 200; count++) await mint();
  await assert.rejects(mint(), /409.*200 links/);
});
