// An import that takes many transactions, of which one is on its way to the disk while the next is read.
import assert from "node:assert/strict";
import test from "node:test";
import { Campaign } from "./support/campaign.mjs";
import { sql } from "./support/database.mjs";
import { subject, writeNote } from "./support/notes.mjs";
import { Server } from "./support/server.mjs";
import { setTable } from "./support/table.mjs";
import { posixOnly } from "./support/wine.mjs";

const flags = ["--rate-limit", "0", "--daily-backups", "0"];
const { dm, ada } = await setTable(await Server.start(test, { flags }));
for (let count = 0; count < 1_100; count++) {
  // Some subjects are last written on before the index is first filled, and one after.
  const rank = Math.ceil((count + 1) / 100);
  await writeNote(ada, `${count} ${"word ".repeat(200)}`, { subject: { ...subject, rank } });
}
const file = (await dm.http("GET", "export")).bytes;

const importTo = (server) =>
  server.http("POST", "/api/campaigns/import", { key: server.hostKey, body: file });

async function assertImportsWhole(server) {
  const copy = new Campaign(server, (await importTo(server)).json).dm;
  const journal = await copy.query("journal", { character: ada.character });
  assert.equal(journal.entries.filter(({ notes }) => notes.length > 0).length, 11);
  assert.deepEqual(journal, await dm.query("journal", { character: ada.character }));
  assert((await copy.http("GET", "export")).bytes.equals(file));
}

test("a long campaign is imported whole, with its journal", async (t) => {
  await assertImportsWhole(await Server.start(t, { flags }));
});

test("a disk that fills midway refuses the import, and leaves no campaign", posixOnly, async (t) => {
  const server = await Server.start(t, { flags });
  // Room for the upload, but not for a log that holds each note twice.
  server.limitFiles(file.length + 1000);
  assert.equal((await importTo(server)).json.code, "storage_failed");
  server.limitFiles("unlimited");
  assert.equal(sql(server, "SELECT count(*) FROM campaigns WHERE NOT hidden"), "0");
  await assertImportsWhole(server);
});
