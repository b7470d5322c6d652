// Invites, keys and cookies.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { Campaign, Seat } from "./support/campaign.mjs";
import { Client } from "./support/client.mjs";
import { Jar } from "./support/jar.mjs";
import { asterism, Server } from "./support/server.mjs";

const server = await Server.start(test);

const refusedAtTheDoor = (seat) => assert.rejects(seat.connect(), /closed with 4401/);

test("one browser holds two seats, names the one it means, and never falls back to the other", async () => {
  const campaign = await Campaign.create(server);
  const ada = await campaign.join("Ada");
  const jar = new Jar(server);
  assert.deepEqual((await jar.logIn(campaign.dm)).json, { seat: campaign.dm.id });
  await jar.logIn(ada);

  const { seats } = (await jar.http("GET", campaign.api("session"))).json;
  assert.deepEqual(seats.map(({ role }) => role).sort(), ["dm", "player"]);
  const asAda = await Client.seated(server, campaign.id, { seat: ada.id }, { headers: jar.headers });
  assert.equal(asAda.welcome.role, "player");
  const invitesAs = async (query) => (await jar.http("GET", campaign.api(`invites${query}`))).status;
  assert.equal(await invitesAs(`?seat=${campaign.dm.id}`), 200);
  assert.equal(await invitesAs(`?seat=${ada.id}`), 403);
  assert.equal(await invitesAs(""), 401);

  await jar.http("POST", campaign.api(`logout?seat=${ada.id}`));
  assert.equal(await invitesAs(`?seat=${ada.id}`), 401);
  await assert.rejects(
    Client.seated(server, campaign.id, { seat: ada.id }, { headers: jar.headers }),
    /4401/,
  );
  assert.deepEqual(await jar.campaigns(), [campaign.id]);
});

test("a browser's campaigns are listed newest first, without a secret, until it has no seat in them", async () => {
  const [first, second, third] = await Promise.all([1, 2, 3].map(() => Campaign.create(server)));
  const jar = new Jar(server);
  for (const { dm } of [first, second, third]) await jar.logIn(dm);
  assert.deepEqual(await jar.campaigns(), [third.id, second.id, first.id]);
  assert.equal(jar.get("asterism_campaigns"), [third.id, second.id, first.id].join("."));

  await jar.http("POST", first.api(`logout?seat=${first.dm.id}`));
  await second.dm.ask("DELETE", "campaign");
  assert.equal((await jar.http("GET", second.api("session"))).status, 401);
  assert.deepEqual(await jar.campaigns(), [third.id]);
  assert.equal(jar.size, 2);
});

test("a second server on the same host erases none of the first one's cookies", async (t) => {
  const other = await Server.start(t);
  const campaign = await Campaign.create(server);
  const jar = new Jar(server);
  await jar.logIn(campaign.dm);
  for (const each of [server, other])
    await jar.http("POST", "/api/login", { server: each, body: { key: each.hostKey } });
  await jar.logIn((await Campaign.create(other)).dm);

  const elsewhere = await jar.http("GET", campaign.api("session"), { server: other });
  assert.deepEqual([elsewhere.status, elsewhere.headers["set-cookie"]], [401, undefined]);
  assert.equal((await jar.http("GET", campaign.api("session"))).json.seats[0].role, "dm");
  assert((await jar.campaigns()).includes(campaign.id));
  for (const each of [server, other])
    assert.equal((await jar.http("GET", "/metrics", { server: each })).status, 200);
});

test("a key that this copy of a campaign does not know is left alone", async () => {
  const campaign = await Campaign.create(server);
  const headers = { cookie: `asterism_${campaign.id}_${campaign.dm.id}=made-by-another-copy` };
  const answer = await server.http("GET", campaign.api("session"), { headers });
  assert.deepEqual([answer.status, answer.headers["set-cookie"]], [401, undefined]);
});

test("signing out works at the server's own address, though it has a public one", async (t) => {
  const hosted = await Server.start(t, { flags: ["--public-url", "https://cards.test/"] });
  const campaign = await Campaign.create(hosted);
  const origin = hosted.url.slice(0, -1);
  for (const page of [{ referer: hosted.url }, {}, { referer: "https://cards.test/" }]) {
    const jar = new Jar(hosted);
    await jar.logIn(campaign.dm, { origin });
    assert.equal((await jar.http("GET", campaign.api("session"), { headers: page })).status, 200);
    await jar.http("POST", campaign.api(`logout?seat=${campaign.dm.id}`), { headers: { origin } });
    assert.equal((await jar.http("GET", campaign.api("session"), { headers: page })).status, 401);
  }
});

test("an invite says where it leads, and a replaced one stops working at once", async () => {
  const campaign = await Campaign.create(server, {}, "Fen & <Fire>");
  const invites = await campaign.dm.ask("GET", "invites");
  const peek = (invite) => server.http("POST", campaign.api("invitation"), { body: { invite } });
  assert.deepEqual((await peek(invites.player)).json, { name: "Fen & <Fire>", role: "player", seats: [] });
  assert.equal((await (await campaign.watch("TV")).connect()).welcome.role, "spectator");

  const replaced = await campaign.dm.ask("POST", "invites/player");
  assert.equal(replaced.spectator, invites.spectator);
  assert.equal((await peek(invites.player)).status, 403);
  await assert.rejects(campaign.join("Late"), /403/);
  await campaign.join("Prompt", replaced.player);
});

test("a seat mints keys for other devices, and reissuing kills them all at once", async () => {
  const campaign = await Campaign.create(server);
  const ada = await campaign.join("Ada");
  const tablet = new Seat(campaign, await ada.ask("POST", "keys"));
  const sockets = [await ada.connect(), await tablet.connect()];
  assert.equal(sockets[1].welcome.seat, ada.id);

  const reissued = new Seat(campaign, await campaign.dm.ask("POST", `seats/${ada.id}/key`));
  for (const socket of sockets) assert.equal(await socket.closed(), 4401);
  for (const round of ["at once", "after a restart"]) {
    await refusedAtTheDoor(ada);
    assert.equal((await tablet.http("GET", "art")).status, 401, round);
    assert.equal((await reissued.connect()).welcome.seat, ada.id);
    await server.restart();
  }
});

test("a removed seat is shut out, and hears nothing more", async () => {
  const campaign = await Campaign.create(server);
  const dm = await campaign.dm.connect();
  const ada = await campaign.addCaster("Ada");
  await dm.do("seat.remove", { seat: ada.id });
  await dm.do("chat.say", { text: "now that she is gone" });
  assert.equal(await ada.client.closed(), 4401);
  assert(!JSON.stringify(ada.client.frames).includes("she is gone"));
  await refusedAtTheDoor(ada);
});

test("handing over the DM's role closes both sockets for a new welcome, and moves the rights", async () => {
  const campaign = await Campaign.create(server);
  const dm = await campaign.dm.connect();
  const ada = await campaign.addCaster("Ada");
  await dm.do("seat.make_dm", { seat: ada.id });
  assert.deepEqual([await dm.closed(), await ada.client.closed()], [4409, 4409]);
  assert.equal((await ada.connect()).welcome.role, "dm");
  assert.deepEqual((await campaign.dm.freshView()).hands, {});
  assert.equal((await campaign.dm.http("GET", "export")).status, 403);
  assert.equal((await ada.http("GET", "export")).status, 200);
});

test("seat keys are on disk only as hashes", async () => {
  const campaign = await Campaign.create(server);
  const ada = await campaign.join("Ada");
  const files = readdirSync(server.data).filter((name) => name.startsWith("asterism.db"));
  const disk = Buffer.concat(files.map((name) => readFileSync(join(server.data, name))));
  assert(disk.includes(ada.id));
  assert(!disk.includes(ada.key) && !disk.includes(campaign.dm.key));
});

test("a DM who replaces their own link stays in, and the old one opens nothing", async () => {
  const campaign = await Campaign.create(server);
  const thief = await campaign.dm.connect();
  const jar = new Jar(server);
  await jar.logIn(campaign.dm);
  const asDm = `?seat=${campaign.dm.id}`;
  assert.equal((await jar.http("POST", campaign.api(`seats/${campaign.dm.id}/key${asDm}`))).status, 201);
  assert.equal(await thief.closed(), 4401);
  assert.equal((await campaign.dm.http("GET", "export")).status, 401);
  assert.equal((await jar.http("GET", campaign.api(`export${asDm}`))).status, 200);
});

test("opening the link from dm-link revokes the DM's other keys, and nobody else's", async () => {
  const campaign = await Campaign.create(server);
  const ada = await campaign.join("Ada");
  const thief = await campaign.dm.connect();
  const { stdout } = await asterism(["dm-link", "--data", server.data, campaign.id]);
  const rescued = new Seat(campaign, { key: stdout.trim().split("#key=")[1] });
  await new Jar(server).logIn(rescued);
  assert.equal(await thief.closed(), 4401);
  for (const round of ["at once", "after a restart"]) {
    assert.equal((await campaign.dm.http("GET", "export")).status, 401, round);
    assert.equal((await rescued.http("GET", "export")).status, 200, round);
    assert.equal((await ada.http("GET", "art")).status, 200, round);
    await server.restart();
  }
});

test("the host lists campaigns and lets a locked-out DM back in, while the server runs", async () => {
  const campaign = await Campaign.create(server);
  await (await campaign.dm.connect()).do("campaign.rename", { name: "Locked Out" });
  await campaign.join("Ada");
  const listed = await asterism(["campaigns", "--data", server.data]);
  assert.match(listed.stdout, new RegExp(`^${campaign.id}\t[\\d-]{10}\tLocked Out$`, "m"));

  const { stdout } = await asterism(["dm-link", "--data", server.data, campaign.id]);
  const [link, key] = stdout.trim().split("#key=");
  assert.equal(link, `${server.url}c/${campaign.id}/`);
  const rescued = new Seat(campaign, { key });
  assert.deepEqual((await new Jar(server).logIn(rescued)).json, { seat: campaign.dm.id });
  assert.equal((await rescued.connect()).welcome.role, "dm");

  await rescued.ask("POST", `seats/${campaign.dm.id}/key`);
  assert.equal((await new Jar(server).logIn(rescued)).status, 401);
  assert.match((await asterism(["dm-link", "--data", server.data, "s1-none"])).stderr, /no campaign s1-none/);
});
