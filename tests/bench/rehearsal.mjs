// What the tuned build is optimised for: busy tables, a quiet one, and a campaign's reading, export and import.
// A server writes its profile only if it is stopped kindly.
import { asterism } from "./contenders/asterism.mjs";
import { openTables, playCommands, shutDown } from "./support/load.mjs";
import { exportOf, importInto, played } from "./support/years.mjs";

const [TABLES, COMMANDS_AT_EACH, QUIET_COMMANDS, QUERIES] = [50, 600, 3_000, 20];
const PLAYER = 1;

const server = await asterism.start();
const tables = await openTables(asterism, server, TABLES);
await Promise.all(tables.map((table) => playCommands(table, COMMANDS_AT_EACH)));

const campaign = await played(server, QUIET_COMMANDS);
const character = campaign.casters[0].id;
for (let round = 0; round < QUERIES; round++) {
  await campaign.query({ type: "chronicle" }, PLAYER);
  await campaign.query({ type: "chronicle", search: "ferryman" }, PLAYER);
  await campaign.query({ type: "journal", character }, PLAYER);
  await campaign.query({ type: "hints", character }, PLAYER);
}
await importInto(server, await exportOf(campaign));

await shutDown(server, tables, "SIGTERM");
const commands = [...tables, campaign].reduce((sum, table) => sum + table.commands, 0);
console.log(`Rehearsed ${commands} commands.`);
