import { Socket } from "./socket.mjs";

export const SEATS = 5;

/** Five sockets with one command in flight. Each contender adds `connect()` and `play()`. */
export class Table {
  sockets = [];
  commands = 0;
  bytes = 0;
  #awaited = 0;
  #done;

  constructor(server) {
    this.server = server;
  }

  /** Opens a seat's socket. `onMessage(bytes, socket, seated)` calls `seated` once the seat may play. */
  sit(seat, path, onMessage) {
    return new Promise((seated) => {
      const hear = (bytes, socket) => onMessage(bytes, socket, seated);
      this.sockets[seat] = new Socket(this.server.port, path, hear);
    });
  }

  /** Resolves once each of the `hearers`, a bit for each seat, has its update. */
  send(seat, message, hearers = (1 << SEATS) - 1) {
    this.commands++;
    this.#awaited = hearers;
    this.sockets[seat].send(message);
    return new Promise((resolve) => {
      this.#done = resolve;
    });
  }

  updated(seat, bytes) {
    if (!(this.#awaited & (1 << seat))) throw new Error(`An update came unasked: ${bytes}`);
    this.bytes += bytes.length;
    this.#awaited ^= 1 << seat;
    if (this.#awaited === 0) this.#done();
  }

  close() {
    for (const socket of this.sockets.splice(0)) socket.close();
  }
}
