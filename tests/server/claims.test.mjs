// Getting one's own seat back with the invite and the DM's word.
import assert from "node:assert/strict";
import test from "node:test";
import { Campaign } from "./support/campaign.mjs";
import { Server } from "./support/server.mjs";

const server = await Server.start(test);

async function party() {
  const campaign = await Campaign.create(server);
  return { campaign, dm: await campaign.dm.connect(), mira: await campaign.addCaster("Mira") };
}

const ask = (campaign, seat, invite = campaign.invite) =>
  server.http("POST", campaign.api("claims"), { body: { invite, seat } });
const isWaiting = async ({ campaign, claim }) =>
  (await server.ask("GET", campaign.api(`claims/${claim}`))).waiting;
const logIn = ({ campaign, key }) => server.http("POST", campaign.api("login"), { body: { key } });

async function assertOpensNothing(claimant) {
  assert.equal((await logIn(claimant)).status, 401);
  assert.equal((await claimant.http("GET", "art")).status, 401);
  await assert.rejects(claimant.connect(), /4401/);
}

test("a claim opens nothing until the DM admits it, and then revokes nothing, through kills", async () => {
  const { campaign, dm, mira } = await party();
  const { status, json } = await ask(campaign, mira.id);
  assert.equal(status, 202);
  assert.deepEqual((await dm.catchUp()).claims, [{ id: json.claim, seat: mira.id, code: json.code }]);
  await dm.do("seat.refuse", { claim: json.claim });

  const heard = mira.client.frames.length;
  const phone = await campaign.claim(mira);
  await assertOpensNothing(phone);
  await mira.client.catchUp();
  assert.deepEqual(
    mira.client.frames.slice(heard).map(({ type }) => type),
    ["pong"],
  );
  assert.equal((await mira.client.send("seat.admit", { claim: phone.claim })).code, "forbidden");

  await server.restart();
  assert(await isWaiting(phone));
  await assertOpensNothing(phone);
  const { view } = await (await campaign.dm.connect()).do("seat.admit", { claim: phone.claim });
  assert.deepEqual([view.claims, await isWaiting(phone)], [[], false]);
  for (const round of ["at once", "after a kill"]) {
    assert((await phone.freshView()).hands[mira.character].length > 0, round);
    assert.equal((await mira.connect()).welcome.seat, mira.id, round);
    await server.restart();
  }
});

test("admitting one claim to a seat does nothing for another, and a refused one stays shut", async () => {
  const { campaign, dm, mira } = await party();
  const [real, impostor] = [await campaign.claim(mira), await campaign.claim(mira)];
  assert.notEqual(real.code, impostor.code);
  await dm.do("seat.admit", { claim: real.claim });
  await assertOpensNothing(impostor);
  await dm.do("seat.refuse", { claim: impostor.claim });
  assert.equal((await dm.send("seat.admit", { claim: impostor.claim })).code, "not_found");
  await assertOpensNothing(impostor);
});

test("an invite lists and claims only seats of its own role, and never the DM's", async () => {
  const { campaign, mira } = await party();
  const tv = await campaign.watch("TV");
  const invites = await campaign.dm.ask("GET", "invites");
  const seatsFor = async (invite) =>
    (await server.ask("POST", campaign.api("invitation"), { body: { invite } })).seats;
  assert.deepEqual(await seatsFor(invites.player), [{ seat: mira.id, name: "Mira" }]);
  assert.deepEqual(await seatsFor(invites.spectator), [{ seat: tv.id, name: "TV" }]);
  assert.equal((await ask(campaign, campaign.dm.id)).status, 403);
  assert.equal((await ask(campaign, mira.id, invites.spectator)).status, 403);
  assert.equal((await ask(campaign, mira.id, "mistyped")).status, 403);
  assert.equal((await ask(campaign, "nobody")).status, 404);
});

test("a claim ends when its seat is removed or becomes the DM's", async () => {
  const { campaign, dm, mira } = await party();
  const pell = await campaign.join("Pell");
  const claimants = [await campaign.claim(pell), await campaign.claim(mira)];
  await dm.do("seat.remove", { seat: pell.id });
  await dm.do("seat.make_dm", { seat: mira.id });
  assert.deepEqual((await mira.freshView()).claims, []);
  for (const claimant of claimants) await assertOpensNothing(claimant);
});

test("a seat has five claims waiting at most, and waiting is not guessing", async () => {
  const { campaign, dm, mira } = await party();
  const first = await campaign.claim(mira);
  const more = await Promise.all(Array.from({ length: 10 }, () => ask(campaign, mira.id)));
  assert.deepEqual(more.map(({ status }) => status).sort(), [...Array(4).fill(202), ...Array(6).fill(409)]);
  for (let tries = 0; tries < 100; tries++) assert.equal((await logIn(first)).status, 401);
  await dm.do("seat.admit", { claim: first.claim });
  assert.equal((await logIn(first)).status, 200);
});
