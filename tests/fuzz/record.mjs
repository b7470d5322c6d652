// node tests/fuzz/record.mjs
// Records the evening that the fuzzers start from: its export, and what was sent at each step. A request
// that it lacks is seeded from the schema, so run it only to give the fuzzers a new scene to start in.
import { writeFileSync } from "node:fs";
import { Client } from "../server/support/client.mjs";
import { png } from "../server/support/images.mjs";
import { playEvening } from "../server/support/scenes.mjs";
import { Server } from "../server/support/server.mjs";
import { setTable } from "../server/support/table.mjs";

const sent = new Map();
const { send } = Client.prototype;
Client.prototype.send = function (type, fields) {
  const id = `c${sent.size}`;
  sent.set(id, { type, id, ...fields });
  return send.call(this, type, { ...fields, id });
};

const server = await Server.start({ after() {} }, { flags: ["--rate-limit", "0"] });
const table = await setTable(server);
await table.dm.ask("PUT", "art/tower", { body: png(1, 1) });
await playEvening(table);
const exported = (await table.bo.http("GET", "export")).text;
await server.stop();

const entries = exported
  .split("\n")
  .flatMap((line) => (line.startsWith('{"entry"') ? [JSON.parse(line).entry] : []));
const requests = entries.flatMap(({ command }, step) =>
  sent.has(command) ? [[step, sent.get(command)]] : [],
);

// Each query is asked by the DM, at a step where it has something to tell.
const stepOf = (type) => requests.find(([, request]) => request.type === type)[0];
const { character } = table.ada;
const family = { focus: "hermit", fulcrum: "strength", suit: "wands" };
const { trial } = sent.get(entries[stepOf("test.withdraw")].command);
requests.push([stepOf("test.withdraw"), { type: "test.side_odds", trial, side: 0 }]);
for (const query of [
  { type: "view", as: table.ada.id },
  { type: "chronicle", search: "lore", topics: ["magic"], character, public_only: false },
  { type: "recap", utc_offset: 60 },
  { type: "test.odds", tests: [{ score: 10, modifier: 1, edge: "advantage" }] },
  { type: "test.chart" },
  { type: "list.overview" },
  { type: "list.focus", focus: "fool" },
  { type: "list.family", family },
  { type: "list.hand", character },
  { type: "list.catalogue" },
  { type: "list.spell", name: "Thorn Whip" },
  { type: "journal", character, search: "thorn", family, skip: 0 },
  { type: "journal.families", character },
  { type: "hints", character },
  { type: "meanings" },
  { type: "lore", character },
  { type: "lore.desk" },
  { type: "lore.clue", subject: family, voice: "druid" },
]) {
  requests.push([stepOf("lore.remove"), query]);
}

writeFileSync(new URL("seeds/evening.jsonl", import.meta.url), exported);
writeFileSync(
  new URL("seeds/requests.jsonl", import.meta.url),
  requests.map((request) => `${JSON.stringify(request)}\n`).join(""),
);
