// Searching a campaign that is long enough to have an index.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { Campaign } from "./support/campaign.mjs";
import { databaseOf, sql, upTo, versionOneFolder } from "./support/database.mjs";
import { Server } from "./support/server.mjs";
import { eventually } from "./support/wait.mjs";

const flags = ["--rate-limit", "0", "--daily-backups", "0"];
const server = await Server.start(test, { flags });
const campaign = await Campaign.create(server);
const dm = await campaign.dm.connect();
const [ada, bo] = [await campaign.addCaster("Ada"), await campaign.addCaster("Bo")];
const tv = await campaign.watch("TV");

const chatter = (client, count) =>
  Promise.all(upTo(count).map((number) => client.do("chat.say", { text: `filler ${number}` })));

async function indexed({ server: host, id, dm: asker }) {
  const behind = `SELECT length - entries_indexed FROM campaigns JOIN logs ON campaign = row WHERE id = '${id}'`;
  await asker.query("chronicle");
  await eventually("the index to catch up", () => Number(sql(host, behind)) < 32);
}

/** Every page of it, oldest first. */
async function lines(seat, filter) {
  const found = [];
  for (let before, more = true; more; more = before !== undefined) {
    const page = await seat.query("chronicle", { ...filter, before });
    found.unshift(...page.events);
    before = page.next;
  }
  return found;
}

const said = async (seat, search, fields) =>
  (await lines(seat, { search, ...fields })).map(({ words }) => words);

const SAID = [
  "Élodie’s abbey, 7 leagues off",
  "ΘΑΛΑΣΣΑ and Соль",
  "盐沼里有一条龙",
  'l\'été "NEAR" (or) a*b',
];
for (const text of SAID) await ada.client.do("chat.say", { text });
await ada.client.do("chat.say", { text: "the traitor is Bo", to: campaign.dm.id });
await bo.client.do("dice.roll", { dice: "d20 to pick the lock", secret: true });
const undone = [];
for (const { character } of [ada, bo]) {
  await dm.do("test.draw", { character, attribute: "dex" });
  undone.push((await dm.do("undo")).events[0]);
}
await chatter(dm, 560);
await indexed(campaign);

test("words are found in any script, inside words, in any order, and however they are typed", async () => {
  const searches = [
    ["elodie", "ELODIE'S", "odi", "abbey elodie’s", "7 leag", "bb"],
    ["θάλασσα", "соль λασ"],
    ["龙", "盐沼", "一条龙 沼"],
    ["l’ete", '"near"', "(or) a*b", "*"],
  ];
  for (const [index, ways] of searches.entries()) {
    for (const search of ways) assert.deepEqual(await said(tv, search), [SAID[index]], search);
  }
  for (const search of ["elodie соль", "abbeys", "龙盐", "NEAR(a b)"])
    assert.deepEqual(await said(tv, search), []);
});

test("pages and searches hold just what each seat heard, on both sides of the index's end", async () => {
  await chatter(ada.client, 5);
  await dm.catchUp();
  for (const [seat, { events: heard }] of [
    [campaign.dm, dm],
    [ada, ada.client],
  ]) {
    const all = await lines(seat, {});
    assert.deepEqual(all.slice(-heard.length), heard);
    for (const search of ["filler", "filler 4", "e", "dexterity"]) {
      const holds = ({ text }) => search.split(" ").every((word) => text.toLowerCase().includes(word));
      assert.deepEqual(await lines(seat, { search }), all.filter(holds), search);
    }
    const topics = ["table", "tests"];
    assert.deepEqual(
      await lines(seat, { topics }),
      all.filter(({ topic }) => topics.includes(topic)),
    );
    assert.deepEqual(await lines(seat, { topics: [] }), []);
  }
});

test("a secret is found only by those who heard it", async () => {
  const finders = async (search, fields) => {
    const names = [];
    for (const [name, seat] of Object.entries({ dm: campaign.dm, ada, bo, tv }))
      if ((await lines(seat, { search, ...fields })).length > 0) names.push(name);
    return names;
  };
  assert.deepEqual(await finders("traitor"), ["dm", "ada"]);
  assert.deepEqual(await finders("pick lock"), ["dm", "bo"]);
  assert.deepEqual(await finders("traitor", { public_only: true }), []);
  assert.deepEqual(await said(campaign.dm, "traitor", { as: ada.id }), ["the traitor is Bo"]);
  assert.deepEqual(await said(campaign.dm, "traitor", { as: bo.id }), []);
});

test("filtering by a person keeps the lines that undo their steps, and no other's", async () => {
  for (const [index, { character }] of [ada, bo].entries()) {
    const undos = (await lines(tv, { character })).filter(({ type }) => type === "undone");
    assert.deepEqual(
      undos.map(({ step }) => step),
      [undone[index].step],
    );
  }
});

test("an index that cannot be read is made anew", async () => {
  const [{ words }] = await lines(tv, { search: "abbey" });
  sql(server, "DROP TABLE search_1");
  assert.equal(
    (await tv.http("POST", "query", { body: { type: "chronicle", search: "abbey" } })).json.code,
    "damaged",
  );
  const finds = async () => (await said(tv, "abbey").catch(() => []))[0] === words;
  await eventually("the search to work again", finds);
  await eventually("the warning to go", async () => !(await campaign.dm.ask("GET", "storage")).damaged);
  await chatter(dm, 32);
  await indexed(campaign);
  assert(await finds());
});

test("a released database gains an index, which goes when its campaign is deleted", async (t) => {
  const { data, facts } = versionOneFolder();
  const upgraded = await Server.start(t, { data, flags });
  const old = new Campaign(upgraded, facts);
  const [{ id, text }] = await lines(old.dm, { topics: ["talk"] });
  await chatter(await old.dm.connect(), 300);
  await indexed(old);
  assert((await lines(old.dm, { search: text.slice(0, 200) })).some((line) => line.id === id));

  await old.dm.ask("DELETE", "campaign");
  assert.equal(sql(upgraded, "SELECT count(*) FROM sqlite_schema WHERE name LIKE 'search%'"), "0");
  await upgraded.stop();
  assert(!readFileSync(databaseOf(upgraded)).includes("_ttalk"));
});
