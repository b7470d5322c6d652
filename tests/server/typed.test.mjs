// Names and links, as people and their chat apps mangle them.
import assert from "node:assert/strict";
import test from "node:test";
import { Campaign } from "./support/campaign.mjs";
import { Server } from "./support/server.mjs";

const server = await Server.start(test);

test("a name must show something, and a seat that looks like another is numbered", async () => {
  const campaign = await Campaign.create(server);
  const dm = await campaign.dm.connect();
  for (const name of ["\u00a0", "\u200b", "\u3164", "\u2800 \u200d\ufe0f\u00ad"]) {
    const body = { invite: campaign.invite, name };
    const answer = await server.http("POST", campaign.api("seats"), { body });
    assert.equal(answer.status, 400);
    await assert.rejects(dm.do("seat.rename", { name }), /can be seen/);
    await assert.rejects(dm.do("campaign.rename", { name }), /can be seen/);
    await assert.rejects(dm.do("character.create", { name, level: 1, abilities: {} }), /can be seen/);
  }

  const names = [
    ["Mira", "Mira"],
    ["Mira\u200b", "Mira 2"],
    ["\u3164mira\u00a0", "mira 3"],
    ["Mi\u200dra", "Mi\u200dra 4"],
    ["\u202eariM", "ariM"],
    ["Míra\u00a0 Vale", "Míra Vale"],
    ["🧙\u200d♀\ufe0f", "🧙\u200d♀\ufe0f"],
  ];
  for (const [typed] of names) await campaign.join(typed);
  const { seats } = await dm.catchUp();
  assert.deepEqual(
    seats.slice(1).map(({ name }) => name),
    names.map(([, shown]) => shown),
  );
  const renamed = await dm.do("seat.rename", { seat: seats[1].id, name: "MIRA" });
  assert.equal(renamed.view.seats[1].name, "MIRA");
  await dm.close();
});

test("a link whose # was escaped leads back to its page, and a person is never shown JSON", async () => {
  for (const [path, location] of [
    ["/c/abc/%23invite=0a1b", "./#invite=0a1b"],
    ["/c/abc/%23key%3D0a1b).?utm_source=x", "./#key=0a1b"],
    ["/%23host=0a1b%0d%0aX:%20y", "./#host=0a1b"],
  ]) {
    const { status, headers } = await server.http("GET", path);
    assert.deepEqual([status, headers.location], [303, location]);
  }
  const page = await server.http("GET", "/c/abc/)", { headers: { accept: "text/html,*/*" } });
  assert.equal(page.status, 404);
  assert.match(page.headers["content-type"], /^text\/plain/);
  assert.match((await server.http("GET", "/c/abc/)")).headers["content-type"], /json/);
});
