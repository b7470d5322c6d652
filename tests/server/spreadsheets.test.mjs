// The spell list and the catalogue, to and from spreadsheets. Layouts are covered by the unit tests.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { Campaign, layThornWhip } from "./support/campaign.mjs";
import { asterism, Server, scratchFolder } from "./support/server.mjs";

const server = await Server.start(test);

const HEADER = "focus,fulcrum,cathexis,spell\n";
const TWO = `${HEADER}fool,sun,ace-of-cups,Light\nhermit,moon,two-of-wands,Fée’s Kiss\n`;

const put = (seat, path, body) => seat.http("PUT", path, { body, headers: { "content-type": "text/csv" } });
const csvOf = async (seat, path = "spell-list") => (await seat.http("GET", path)).text;

test("a new campaign's list is canonical CSV, and imports back unchanged", async () => {
  const { dm } = await Campaign.create(server);
  const { text, headers } = await dm.http("GET", "spell-list");
  assert.equal(headers["content-type"], "text/csv; charset=utf-8");
  assert(text.startsWith(HEADER));
  assert(text.includes("\nhermit,strength,five-of-wands,Thorn Whip\n"));
  const { json } = await put(dm, "spell-list", text);
  assert.deepEqual(json.effect.tally, { added: 0, changed: 0, removed: 0, unchanged: 6720 });
  assert.equal(await csvOf(dm), text);
  assert.equal(await csvOf(dm, "spell-list?format=excel-csv"), `\uFEFF${text}`);
});

test("a preview changes nothing; replacing leaves gaps, merging keeps the rest, and both outlive a crash", async () => {
  const { dm } = await Campaign.create(server);
  const before = await csvOf(dm);
  const file = Buffer.from(
    "The Fool;The Sun;1 of Cups;LIGHT\r\nHermit;Moon;2 of Staves;F\xe9e\x92s Kiss\r\n",
    "latin1",
  );
  const { json: preview } = await put(dm, "spell-list?preview=1", file);
  assert.deepEqual([preview.applied, preview.found, preview.effect.gaps], [false, 2, 6718]);
  assert.deepEqual(preview.effect.homebrew, ["Fée’s Kiss"]);
  assert.equal(await csvOf(dm), before);

  assert.equal((await put(dm, "spell-list", file)).json.applied, true);
  assert.equal(await csvOf(dm), TWO);

  const sheets = [
    { name: "The Hermit", rows: [["Fulcrum", "Suit", "Rank", "Spell"], null, ["Moon", "Wands", 3, "=Aid"]] },
  ];
  await dm.ask("PUT", "spell-list?mode=merge", { body: { sheets } });
  await server.restart();
  assert.equal(await csvOf(dm), `${TWO}hermit,moon,three-of-wands,'=Aid\n`);
  assert.equal((await dm.ask("GET", "spell-list?format=cells")).sheets[0].rows[3][3], "=Aid");
});

test("a file with a problem is refused whole, with each problem's place", async () => {
  const { dm } = await Campaign.create(server);
  await put(dm, "spell-list", TWO);
  const rows = [
    ["Fool", "Sun", "Cups", "Aid"],
    ["8", "Sun", "Cups", "Aid"],
    ["Fool", "Sun", "Cups", "Bane"],
  ];
  const mapping = encodeURIComponent('[{"columns":["focus","fulcrum","cathexis","spell"]}]');
  const { status, json } = await dm.http("PUT", `spell-list?mapping=${mapping}`, {
    body: { sheets: [{ name: "Mine", rows }] },
  });
  assert.deepEqual(
    [status, json.code, json.applied, json.findings.conflict_count],
    [422, "bad_request", false, 1],
  );
  assert.deepEqual(
    json.findings.problems.map(({ sheet, row, column }) => `${sheet} ${column}${row}`),
    ["Mine A2", "Mine D3"],
  );

  for (const body of [
    "",
    HEADER,
    '"never closed',
    "PK\x03\x04",
    `${HEADER}fool,sun,cups,${"x".repeat(81)}`,
  ]) {
    assert.equal((await put(dm, "spell-list", body)).status, 422, body);
  }
  for (const query of ["mode=append", "preview=maybe", "mapping=%7B"]) {
    assert.equal((await put(dm, `spell-list?${query}`, `${HEADER}any,any,any,Aid`)).status, 400, query);
  }
  const tooLarge = await put(dm, "spell-list", Buffer.alloc(16 * 2 ** 20 + 1, "a"));
  assert.deepEqual([tooLarge.status, tooLarge.json.message], [413, "A spreadsheet may be at most 16 MiB."]);
  assert.equal(await csvOf(dm), TWO);
});

test("a preview warns of the discoveries and lore that an import would make false", async () => {
  const campaign = await Campaign.create(server, { reveal: "auto" });
  const dm = await campaign.dm.connect();
  const ada = await campaign.addCaster("Ada");
  await ada.client.do("cast.complete", { cast: await layThornWhip(dm, ada) });

  const madeFalse = async (query, csv) =>
    (await put(campaign.dm, `spell-list?preview=1&${query}`, csv)).json.effect.made_false;
  assert.deepEqual(await madeFalse("mode=replace", await csvOf(campaign.dm)), []);
  const one = await madeFalse("mode=merge", `${HEADER}hermit,strength,five-of-wands,Wish`);
  assert.match(one.join("\n"), /Thorn Whip/);
  assert((await madeFalse("mode=replace", TWO)).length > one.length);
});

test("a player learns nothing of an import, and may neither read nor write the list", async () => {
  const campaign = await Campaign.create(server);
  const ada = await campaign.addCaster("Ada");
  const chronicle = await ada.query("chronicle");
  await put(campaign.dm, "spell-list", TWO);
  await put(campaign.dm, "catalogue", "Name,Level\nMoth Dance,1");
  assert.deepEqual(await ada.query("chronicle"), chronicle);
  for (const path of ["spell-list", "catalogue"]) {
    assert.equal((await ada.http("GET", path)).status, 403);
    assert.equal((await put(ada, `${path}?preview=1`, TWO)).status, 403);
  }
});

test("an imported book describes its spells at the reveal, and exports as it imports back", async () => {
  const campaign = await Campaign.create(server, { reveal: "auto" });
  const book =
    'spell_name,Spell Level,Class,Text\nMoth Dance,3rd,"{Bard,Wizard}",Moths deal 2d6 psychic damage.\n';
  assert.equal((await put(campaign.dm, "catalogue", book)).json.effect.tally.added, 1);
  const { json } = await put(campaign.dm, "spell-list?mode=merge", "Hermit,Strength,5 of Wands,moth dance");
  assert.deepEqual(json.effect.homebrew, []);

  const ada = await campaign.addCaster("Ada");
  await layThornWhip(await campaign.dm.connect(), ada);
  const { name, level, digest } = ada.client.view.casts[0].spell;
  assert.deepEqual([name, level, digest], ["Moth Dance", 3, "Moths deal 2d6 psychic damage."]);

  const again = await put(campaign.dm, "catalogue", await csvOf(campaign.dm, "catalogue"));
  assert.deepEqual(again.json.effect.tally, { added: 0, changed: 0, removed: 0, unchanged: 1 });
});

test("`spells check` prints the canonical CSV, or the problems and exit code 1", async () => {
  const file = join(scratchFolder(), "list.txt");
  const check = async (bytes) => {
    writeFileSync(file, bytes);
    const { status, stdout, stderr } = await asterism(["spells", "check", file]);
    return [status, stdout, stderr];
  };
  const pasted = "\uFEFFFée’s Kiss\t2 of Rods\tIX Hermit\tMoon\r\nlight\tAce of Cups\tLe Mat\tSun\r\n";
  assert.deepEqual(await check(Buffer.from(pasted, "utf16le")), [0, TWO, ""]);
  assert.deepEqual(await check(`${HEADER}Moon,Sun,Cups,Aid`), [
    1,
    "",
    `${file}: row 2, column A: “Moon” is a fulcrum, not a focus.\n`,
  ]);

  const missing = await asterism(["spells", "check", `${file}.gone`]);
  assert.deepEqual(
    [missing.status, missing.stderr],
    [1, `${file}.gone: It cannot be read: No such file or directory.\n`],
  );
});

test("a book in JSON, XML or blocks has the same preview, comes whole or not at all, and can be undone", async () => {
  const { dm } = await Campaign.create(server);
  const socket = await dm.connect();
  const before = await csvOf(dm, "catalogue");
  const books = {
    "application/json": (level) =>
      JSON.stringify([
        { name: "Glim", level: 1 },
        { name: "Fog", level },
      ]),
    "application/xml": (level) =>
      `<c><spell name="Glim"/><spell><name>Fog</name><level>${level}</level></spell></c>`,
    "text/plain": (level) => `Glim\nIllusion cantrip\nIt glows.\n\nFog\nLevel: ${level}\nRange: Self\n`,
  };
  for (const [type, bookOf] of Object.entries(books)) {
    const send = (query, level) =>
      dm.http("PUT", `catalogue?${query}`, { body: bookOf(level), headers: { "content-type": type } });
    assert.equal((await send("preview=1", 2)).json.effect.tally.added, 2, type);
    assert.match((await send("mode=merge", 12)).json.message, /Fog: “12” is not a spell level/);
    assert.equal(await csvOf(dm, "catalogue"), before);
    assert.equal((await send("mode=merge", 2)).json.applied, true);
    assert.equal((await dm.query("list.spell", { name: "fog" })).spell.level, 2);
    await socket.do("list.undo");
    assert.equal(await csvOf(dm, "catalogue"), before);
  }
});

test("a report names the encoding, which is the caller's if they give one", async () => {
  const { dm } = await Campaign.create(server);
  const read = async (type) => {
    const body = Buffer.from("Name\nCr\xE8me", "latin1");
    const { json } = await dm.http("PUT", "catalogue?preview=1", { body, headers: { "content-type": type } });
    return [json.encoding, json.findings.sheets[0]?.sample[1].cells[0]];
  };
  assert.deepEqual(await read("text/csv"), ["windows-1252", "Crème"]);
  assert.deepEqual(await read("text/csv; charset=windows-1250"), ["windows-1250", "Crčme"]);
  assert.deepEqual(await read("text/csv; charset=UTF-8"), ["UTF-8", undefined]);
});

test("searches fold case in any script, accents and apostrophes", async () => {
  const ada = await (await Campaign.create(server)).addCaster("Ada");
  const { character } = ada;
  const words = "ΘΑΛΑΣΣΑ, at Tasha’s";
  await ada.client.do("chat.say", { text: words });
  const subject = { focus: "hermit", fulcrum: "strength", suit: "wands" };
  await ada.client.do("journal.note", { character, subject, guess: "", note: words });
  for (const search of ["θαλασσα", "θάλασσα", "tasha's"]) {
    assert.equal((await ada.query("chronicle", { search })).events.length, 1, search);
    assert.equal((await ada.query("journal", { character, search })).entries.length, 1, search);
  }
});
