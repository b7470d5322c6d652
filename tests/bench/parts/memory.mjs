// What a crowd of sockets adds to a server's resident memory, each table's game included.
import { setTimeout as sleep } from "node:timers/promises";
import { printTable, target } from "../support/figures.mjs";
import { inBatches, openTables, playCommands, shutDown } from "../support/load.mjs";
import { SEATS } from "../support/table.mjs";

export async function memory({ contenders, campaigns, crowd, commandsBeforeWeighing, settleSeconds }) {
  const rows = [];
  for (const contender of contenders) {
    const server = await contender.start();
    const empty = server.residentKilobytes();
    const perSocket = async () => {
      await sleep(settleSeconds * 1000);
      return (server.residentKilobytes() - empty) / (crowd * SEATS);
    };
    const tables = await openTables(contender, server, crowd);
    const seated = await perSocket();
    // The peers are measured only as seated, before play has left them any garbage.
    const plays = contender.name === "Asterism";
    if (plays)
      await inBatches(crowd, campaigns, (index) => playCommands(tables[index], commandsBeforeWeighing));
    rows.push({
      "": contender.name,
      "empty, MB": empty / 1024,
      "KB a socket, seated": seated,
      "KB a socket, after play": plays ? await perSocket() : undefined,
    });
    await shutDown(server, tables);
  }
  printTable(`${crowd * SEATS} sockets at ${crowd} tables`, rows);
  return [
    target("KB for each socket, after play", [rows[0]["KB a socket, after play"]], { atMost: 14, goal: 10 }),
  ];
}
