// What the host does from the page This server: campaigns, backups and stopping.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { Campaign, Seat } from "./support/campaign.mjs";
import { asterism, Server } from "./support/server.mjs";
import { eventually } from "./support/wait.mjs";

const asHost = (server, method, path = "", body = undefined) =>
  server.http(method, `/api/host${path}`, { key: server.hostKey, body });

async function restore(server, query, body) {
  const { status, json, text } = await asHost(server, "POST", `/restore${query}`, body);
  assert.equal(status, 200, text);
  return eventually("the server to be back", async () => {
    const now = await asHost(server, "GET").catch(() => null);
    return now?.json.run !== json.run && now?.json.restored;
  });
}

const rename = async (campaign, name) => (await campaign.dm.connect()).do("campaign.rename", { name });
const nameOf = async (campaign) => (await campaign.dm.freshView()).campaign.name;

test("the host sees the folder and the campaigns, and lets a locked-out DM back in", async (t) => {
  const server = await Server.start(t);
  const campaign = await Campaign.create(server, {}, "Locked Out");
  assert((await asHost(server, "GET")).json.data_folder.replaceAll("\\", "/").endsWith(server.data));
  const { campaigns } = (await asHost(server, "GET", "/data")).json;
  assert.deepEqual(
    campaigns.map(({ campaign, name }) => [campaign, name]),
    [[campaign.id, "Locked Out"]],
  );

  const { key } = await server.ask("POST", campaign.api("dm-link"), { key: server.hostKey });
  await server.ask("POST", campaign.api("login"), { body: { key } });
  assert.equal((await new Seat(campaign, { key }).connect()).welcome.role, "dm");
  assert.equal((await server.http("POST", "/c/s1-none/api/dm-link", { key: server.hostKey })).status, 404);
});

test("a downloaded backup restores on the same port, and so does what that replaced", async (t) => {
  const server = await Server.start(t);
  const campaign = await Campaign.create(server, {}, "Before");
  const { bytes } = await asHost(server, "GET", "/backup");
  await rename(campaign, "After");
  const client = await campaign.dm.connect();

  const outcome = await restore(server, "", bytes);
  assert.deepEqual([outcome.done, await client.closed(), await nameOf(campaign)], [true, 1001, "Before"]);
  assert.match(outcome.message, /1 campaign.*replaced-1\.db/);
  await restore(server, "?backup=replaced-1.db");
  assert.equal(await nameOf(campaign), "After");
  assert(!existsSync(join(server.data, "in-transit.db")));
});

test("today's backup is restored as it was chosen, though stopping makes it again", async (t) => {
  const server = await Server.start(t);
  const campaign = await Campaign.create(server, {}, "Before");
  const { newest_backup } = await server.ask("POST", "/api/storage/backup", { key: server.hostKey });
  await rename(campaign, "After");
  await restore(server, `?backup=${newest_backup}`);
  assert.equal(await nameOf(campaign), "Before");
});

test("a file that is no backup is refused, and play is not interrupted", async (t) => {
  const server = await Server.start(t);
  const campaign = await Campaign.create(server);
  const client = await campaign.dm.connect();
  const { bytes } = await asHost(server, "GET", "/backup");
  const exported = (await campaign.dm.http("GET", "export")).bytes;
  for (const body of ["", exported, bytes.subarray(0, bytes.length / 2)]) {
    const { status, json } = await asHost(server, "POST", "/restore", body);
    assert.deepEqual([status, /nothing was changed/.test(json.message)], [422, true]);
  }
  assert.equal((await asHost(server, "POST", "/restore?backup=../asterism.db")).status, 404);
  await client.do("dice.roll", { dice: "d6" });
});

test("the host stops the server cleanly, even one that is open to all", async (t) => {
  const server = await Server.start(t, { flags: ["--open"] });
  const client = await (await Campaign.create(server)).dm.connect();
  assert.equal((await server.http("POST", "/api/host/stop")).status, 401);
  server.hostKey = (await asterism(["host-link", "--data", server.data])).stdout.trim().split("#host=")[1];
  assert.equal((await asHost(server, "POST", "/stop")).status, 204);
  assert.equal(await client.closed(), 1001);
  assert.equal(await server.ended(), 0);
});
