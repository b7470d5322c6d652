// Speaks just enough Socket.IO to play. Updates are counted, not decoded; an illegal move would bring none.
import { join } from "node:path";
import { HAND_SIZE } from "../peers/workload.mjs";
import { Program, root } from "../support/program.mjs";
import { startsWith } from "../support/socket.mjs";
import { SEATS, Table } from "../support/table.mjs";

const [OPEN, PING, PONG, CONNECT, EVENT] = ["0", "2", "3", "40/cards,", "42/cards,"];
const [UPDATE, SYNC] = [`${EVENT}["update"`, `${EVENT}["sync"`];

const event = (...parts) => EVENT + JSON.stringify(parts);

class Match extends Table {
  credentials = [];

  async join(seat) {
    const playerID = String(seat);
    const body = { playerID, playerName: `p${seat}` };
    const { playerCredentials } = await this.server.ask("POST", `/games/cards/${this.id}/join`, { body });
    this.credentials[seat] = playerCredentials;
    await this.sit(seat, "/socket.io/?EIO=4&transport=websocket", (bytes, socket, seated) => {
      if (startsWith(bytes, UPDATE)) this.updated(seat, bytes);
      else if (startsWith(bytes, PING)) socket.send(PONG);
      else if (startsWith(bytes, OPEN)) socket.send(CONNECT);
      else if (startsWith(bytes, SYNC)) seated();
      else if (startsWith(bytes, CONNECT))
        socket.send(event("sync", this.id, playerID, playerCredentials, SEATS));
    });
  }

  play() {
    const seat = this.commands % SEATS;
    const playerID = String(seat);
    const args = [this.commands % HAND_SIZE];
    const payload = { type: "discardAndDraw", args, playerID, credentials: this.credentials[seat] };
    return this.send(seat, event("update", { type: "MAKE_MOVE", payload }, this.commands, this.id, playerID));
  }
}

const program = (...flags) =>
  new Program([process.execPath, join(root, "tests/bench/peers/boardgame-io.mjs"), ...flags]);

export const boardgameIo = {
  name: "boardgame.io",
  start: () => program().start(),

  async open(server) {
    const match = new Match(server);
    match.id = (await server.ask("POST", "/games/cards/create", { body: { numPlayers: SEATS } })).matchID;
    for (let seat = 0; seat < SEATS; seat++) await match.join(seat);
    return match;
  },
};

/** For scale only: the targets are held against the cheaper one. */
export const untunedBoardgameIo = {
  ...boardgameIo,
  name: "boardgame.io, untuned",
  start: () => program("--as-it-comes").start(),
};
