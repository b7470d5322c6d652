// Speaks just enough of Colyseus's protocol to play. Patches are counted, not decoded.
import { join } from "node:path";
import { HAND_SIZE } from "../peers/workload.mjs";
import { Program, root } from "../support/program.mjs";
import { SEATS, Table } from "../support/table.mjs";

const [JOIN_ROOM, ROOM_DATA, ROOM_STATE, ROOM_STATE_PATCH] = [10, 13, 14, 15];

/** MessagePack for: "play", {slot}. */
const MOVES = Array.from({ length: HAND_SIZE }, (_, slot) =>
  Buffer.from([ROOM_DATA, 0xa4, ...Buffer.from("play"), 0x81, 0xa4, ...Buffer.from("slot"), slot]),
);

class Room extends Table {
  async join(seat) {
    const route = this.id ? `/matchmake/joinById/${this.id}` : "/matchmake/create/cards";
    const { processId, roomId, sessionId } = await this.server.ask("POST", route, { body: { seat } });
    this.id = roomId;
    await this.sit(seat, `/${processId}/${roomId}?sessionId=${sessionId}`, (bytes, socket, seated) => {
      if (bytes[0] === ROOM_STATE_PATCH && this.commands > 0) this.updated(seat, bytes);
      else if (bytes[0] === JOIN_ROOM) socket.send(Buffer.of(JOIN_ROOM));
      else if (bytes[0] === ROOM_STATE) seated();
    });
  }

  play() {
    return this.send(this.commands % SEATS, MOVES[this.commands % HAND_SIZE]);
  }
}

export const colyseus = {
  name: "Colyseus",
  start: () => new Program([process.execPath, join(root, "tests/bench/peers/colyseus.mjs")]).start(),

  async open(server) {
    const room = new Room(server);
    for (let seat = 0; seat < SEATS; seat++) await room.join(seat);
    return room;
  },
};
