// Each file under scenes/ plays one feature's commands, at a fresh table or after any other scenes.
// It is given `act(who, type, fields)`, which has a command applied and gives its answer. `who` says who may
// send it, apart from anything that the server says:
//   dm       the DM alone
//   owner    Ada, whose character it concerns, and the DM
//   partner  likewise for Bo
//   player   any player, and the DM
//   anyone   spectators too
import { readdirSync } from "node:fs";
import { plainly } from "./table.mjs";

const folder = new URL("../scenes/", import.meta.url);
const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".mjs"));

export const scenes = await Promise.all(
  files.sort().map(async (file) => ({
    name: file.replace(/\.mjs$/, ""),
    play: (await import(new URL(file, folder))).default,
  })),
);

/** Every scene at one table, which is then handed over: Bo ends up as the DM. */
export async function playEvening(table) {
  for (const { play } of scenes) await play(plainly(table), table);
  await table.dm.client.do("seat.make_dm", { seat: table.bo.id });
}
