// A campaign's room: each seat's allowance, the DM's reserve, and freeing some.
import assert from "node:assert/strict";
import test from "node:test";
import { Campaign, layThornWhip } from "./support/campaign.mjs";
import { subject, writeNote, writeUntilRefused } from "./support/notes.mjs";
import { Server } from "./support/server.mjs";

const flags = ["--campaign-mib", "2", "--rate-limit", "0"];
const server = await Server.start(test, { flags });

const notesOf = async (seat) =>
  (await seat.query("journal", { character: seat.character })).entries.flatMap(({ notes }) =>
    notes.map(({ note }) => note),
  );
const talkOf = async (seat) =>
  (await seat.query("chronicle", { topics: ["talk"] })).events.map(({ words }) => words);

test("a seat that has used its share is refused, also after a restart or an import, and nobody else is", async (t) => {
  const own = await Server.start(t, { flags });
  const campaign = await Campaign.create(own);
  const [ada, bo] = [await campaign.addCaster("Ada"), await campaign.addCaster("Bo")];
  const { code, message } = await writeUntilRefused(ada);
  assert.deepEqual([code, /your share/.test(message)], ["limit_reached", true]);
  for (let line = 0; line < 20; line++) await bo.client.do("chat.say", { text: "enough for a snapshot" });

  await own.restart("SIGTERM");
  assert.deepEqual((await campaign.dm.ask("GET", "storage")).over_allowance, [ada.id]);
  const body = (await campaign.dm.http("GET", "export")).bytes;
  const copy = new Campaign(own, await own.ask("POST", "/api/campaigns/import", { key: own.hostKey, body }));
  assert.deepEqual((await copy.dm.ask("GET", "storage")).over_allowance, [ada.id]);
});

test("when players have filled a campaign, its DM can still remove them, and then free their space", async () => {
  const campaign = await Campaign.create(server, { spell_decks: "per_caster" });
  const seats = [];
  while (seats.length < 6) seats.push(await campaign.addCaster("Mal"));
  let refusal;
  for (const seat of seats) refusal = await writeUntilRefused(seat);
  assert.match(refusal.message, /at most 2 MiB/);
  assert.equal((await campaign.dm.ask("GET", "storage")).nearly_full, true);
  await (await campaign.dm.connect()).do("seat.remove", { seat: seats[0].id });

  const before = await campaign.dm.ask("GET", "space");
  assert.equal(before.written.find(({ seat }) => seat === seats[0].id).name, "Mal");
  await campaign.dm.ask("POST", "space", { body: { erase: before.written.map(({ seat }) => seat) } });
  const after = await campaign.dm.ask("GET", "space");
  const promised = before.written.reduce((sum, { bytes }) => sum + bytes, before.replaced);
  assert.deepEqual([after.used, after.replaced, after.written], [before.used - promised, 0, []]);
  assert(after.used < before.most / 4);
  await (await seats[5].connect()).do("chat.say", { text: "sorry" });
});

test("freeing space keeps all that anyone can read, but for the words of the seats that the DM names", async () => {
  const campaign = await Campaign.create(server);
  const dm = await campaign.dm.connect();
  const [ada, bo] = [await campaign.addCaster("Ada"), await campaign.addCaster("Bo")];
  await layThornWhip(dm, ada);
  await writeNote(ada, "a first draft");
  await writeNote(ada, "as it was shared");
  await ada.client.do("journal.share", { character: ada.character, subject, with: bo.character });
  await writeUntilRefused(ada);
  await writeNote(bo, "his own");
  const resent = await bo.client.do("chat.say", { id: "once", text: "hello" });
  const everything = () =>
    Promise.all([campaign.dm.freshView(), notesOf(ada), notesOf(bo), campaign.dm.query("chronicle")]);
  const before = await everything();
  assert.deepEqual(before[2], ["his own", "as it was shared"]);

  await campaign.dm.ask("POST", "space", { body: { erase: [] } });
  assert.equal(await ada.client.closed(), 1001);
  assert.deepEqual(await everything(), before);
  assert(!(await campaign.dm.http("GET", "export")).text.includes("a first draft"));
  assert.deepEqual(
    (await (await bo.connect()).do("chat.say", { id: "once", text: "hello" })).events,
    resent.events,
  );
  await (await ada.connect()).do("chat.say", { text: "I can play again" });

  await campaign.dm.ask("POST", "space", { body: { erase: [ada.id] } });
  assert.deepEqual([await notesOf(ada), await notesOf(bo), await talkOf(bo)], [[], ["his own"], ["hello"]]);
  assert.deepEqual(await campaign.dm.freshView(), before[0]);
  await (await campaign.dm.connect()).do("undo");
});
