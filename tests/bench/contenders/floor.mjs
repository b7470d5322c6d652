import { join } from "node:path";
import { folderOnDisk, Program, root } from "../support/program.mjs";
import { Socket } from "../support/socket.mjs";
import { SEATS, Table } from "../support/table.mjs";

const COMMAND = "x".repeat(100);
let opened = 0;

class FloorTable extends Table {
  play() {
    return this.send(this.commands % SEATS, COMMAND);
  }
}

export const floor = {
  name: "the floor",
  start: () => new Program([join(root, "build/floor")]).start(),

  async open(server) {
    const table = new FloorTable(server);
    const path = `/${opened++}`;
    for (let seat = 0; seat < SEATS; seat++) {
      table.sockets[seat] = await new Socket(server.port, path, (bytes) => table.updated(seat, bytes)).opened;
    }
    return table;
  },
};

/** For scale only: no target is held against it. */
export const savingFloor = {
  ...floor,
  name: "the floor, saving",
  start: () => new Program([join(root, "build/floor"), join(folderOnDisk(), "log")]).start(),
};
