// What users stored with a release opens whole in every later build.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { gunzipSync } from "node:zlib";
import { Campaign } from "./support/campaign.mjs";
import { giveWhisperBack, likenessOf } from "./support/portrait.mjs";
import { root, Server, scratchFolder } from "./support/server.mjs";

const fixtures = join(root, "tests/server/fixtures");
const releases = readdirSync(fixtures).filter((name) => name.startsWith("version-"));
assert(releases.includes("version-1"));

async function checkRetiredAreKept(campaign, dm, likeness) {
  const left = likeness[campaign.dm.id].lines.filter((line) => line.startsWith("character.retired: "));
  assert(dm.view.departed.length > 0);
  for (const { id, name } of dm.view.departed) {
    assert(left.includes(`character.retired: ${name} leaves the story.`));
    assert((await campaign.dm.query("lore", { character: id })).pages.length > 0);
  }
  const [{ id: character }] = dm.view.departed;
  const { view } = await dm.do("character.return", { character });
  assert(view.characters.some(({ id }) => id === character));
  await dm.do("undo");
}

async function checkOpensWhole(campaign, likeness) {
  assert.deepEqual(await likenessOf(campaign.dm), likeness);
  const dm = await campaign.dm.connect();
  await checkRetiredAreKept(campaign, dm, likeness);
  await dm.do("undo");
  await dm.do("adventure.begin", { hands: "deal" });
}

for (const release of releases) {
  const kept = (name) => gunzipSync(readFileSync(join(fixtures, release, `${name}.gz`)));
  const facts = JSON.parse(kept("facts.json"));
  if (release === "version-1") giveWhisperBack(facts.likeness);
  const flags = ["--rate-limit", "0"];

  test(`a database of ${release} opens whole with its old keys, and plays on`, async (t) => {
    const data = scratchFolder();
    writeFileSync(join(data, "asterism.db"), kept("asterism.db"));
    const server = await Server.start(t, { data, flags });
    await checkOpensWhole(new Campaign(server, facts), facts.likeness);
    assert.doesNotMatch(server.log, /snapshot_ignored/);
  });

  test(`an export of ${release} imports whole, and plays on`, async (t) => {
    const server = await Server.start(t, { flags });
    const made = await server.ask("POST", "/api/campaigns/import", {
      key: server.hostKey,
      body: kept("export.jsonl"),
    });
    await checkOpensWhole(new Campaign(server, made), facts.likeness);
  });
}
