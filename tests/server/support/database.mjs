// Looking at a data folder from outside, and spoiling it as a disk or a person might.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { Campaign } from "./campaign.mjs";
import { giveWhisperBack } from "./portrait.mjs";
import { root, Server, scratchFolder } from "./server.mjs";
import { linesOnDisk, sayLine } from "./talker.mjs";

export const databaseOf = ({ data }) => join(data, "asterism.db");
export const backupsOf = ({ data }) =>
  readdirSync(join(data, "backups"))
    .filter((name) => !name.includes(".partial"))
    .sort();
export const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);

export const sql = (server, statement) =>
  execFileSync("sqlite3", ["-cmd", ".timeout 5000", databaseOf(server), statement])
    .toString()
    .trim();

/** Changes the lowest bit of the first letter of `words`, wherever they are in a stopped server's database. */
export function flipBit(server, words) {
  const bytes = readFileSync(databaseOf(server));
  assert(bytes.includes(words), `the database lacks ${words}`);
  while (bytes.includes(words)) bytes[bytes.indexOf(words)] ^= 1;
  writeFileSync(databaseOf(server), bytes);
}

/** A hash of each file that holds data, to show that nothing was touched. */
export function fingerprint(folder) {
  const files = readdirSync(folder, { recursive: true }).filter(
    (name) => statSync(join(folder, name)).isFile() && !name.endsWith("-shm"),
  );
  const hash = (name) => createHash("sha256").update(readFileSync(join(folder, name)));
  return Object.fromEntries(files.map((name) => [name, hash(name).digest("hex")]));
}

export const upTo = (count) => [...Array(count).keys()];

/** Has the DM say the numbered lines from `first` up to `beyond`. */
export async function say(campaign, first, beyond) {
  const dm = await campaign.dm.connect();
  const numbers = upTo(beyond).slice(first);
  const answers = await Promise.all(numbers.map((number) => sayLine(dm, number)));
  assert(answers.every(({ type }) => type === "update"));
  await dm.close();
  return campaign;
}

export const chatty = async (server, lines) => say(await Campaign.create(server), 0, lines);

/** The numbered lines of a campaign in one database file, as a server of its own finds them. */
export async function linesIn(t, file, { id, dm }) {
  const data = scratchFolder();
  writeFileSync(databaseOf({ data }), readFileSync(file));
  const server = await Server.start(t, { data, flags: ["--daily-backups", "0"] });
  const lines = await linesOnDisk(new Campaign(server, { campaign: id, seat: dm.id, key: dm.key }));
  await server.stop();
  return lines;
}

/** A data folder as the first release left it, and the answer that made its campaign. */
export function versionOneFolder() {
  const kept = (name) => gunzipSync(readFileSync(join(root, "tests/server/fixtures/version-1", name)));
  const data = scratchFolder();
  writeFileSync(databaseOf({ data }), kept("asterism.db.gz"));
  const facts = JSON.parse(kept("facts.json.gz"));
  giveWhisperBack(facts.likeness);
  return { data, facts };
}
