// One WebSocket, as a client would keep it: the view so far, and every frame checked against the schema.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import WebSocket from "ws";
import { checkFrame } from "./schema.mjs";
import { within } from "./wait.mjs";

export class Client {
  frames = [];
  view = {};
  #waiters = new Set();

  /** Connects without saying hello. `options` are those of `ws`, such as `headers`. */
  static async open(server, campaign, options = {}) {
    const client = new Client(new WebSocket(`ws://127.0.0.1:${server.port}/c/${campaign}/ws`, options));
    server.sockets?.push(client.socket);
    await within("the socket to open", once(client.socket, "open"));
    return client;
  }

  /** Connects with `{key}`, or `{seat}` and a cookie, and waits for the welcome. */
  static async seated(server, campaign, credentials, options) {
    const client = await Client.open(server, campaign, options);
    client.welcome = await client.exchange(
      { type: "hello", protocol: 1, ...credentials },
      ({ type }) => type === "welcome",
    );
    return client;
  }

  constructor(socket) {
    this.socket = socket;
    socket.on("error", () => {});
    socket.on("message", (data) => this.#take(JSON.parse(data)));
    socket.on("close", (code) => {
      this.closeCode = code;
      for (const waiter of this.#waiters) waiter.reject(new Error(`the socket closed with ${code}`));
    });
  }

  #take(frame) {
    try {
      checkFrame(frame);
    } catch (fault) {
      // Without this, whoever waits on the socket would go on waiting after the test has failed.
      this.socket.terminate();
      throw fault;
    }
    this.frames.push(frame);
    Object.assign(this.view, frame.view);
    const waiter = [...this.#waiters].find(({ wanted }) => wanted(frame));
    this.#waiters.delete(waiter);
    waiter?.resolve(frame);
  }

  /** The next frame to come that is `wanted`. */
  next(wanted) {
    if (this.closeCode) return Promise.reject(new Error(`the socket closed with ${this.closeCode}`));
    return within(
      `a frame: ${wanted}`,
      new Promise((resolve, reject) => this.#waiters.add({ wanted, resolve, reject })),
    );
  }

  exchange(message, wanted) {
    const answer = this.next(wanted);
    this.socket.send(
      typeof message === "string" || Buffer.isBuffer(message) ? message : JSON.stringify(message),
    );
    return answer;
  }

  /** Sends a command, and gives its `update` or `error`. */
  send(type, { id = randomUUID(), ...fields } = {}) {
    return this.exchange({ type, id, ...fields }, ({ re }) => re === id);
  }

  /** As `send`, but it must be applied. */
  async do(type, fields) {
    const answer = await this.send(type, fields);
    assert.equal(answer.type, "update", `${type}: ${answer.code}: ${answer.message}`);
    return answer;
  }

  /** Once this returns, the view holds all that any socket had been answered before it was called. */
  async catchUp() {
    await this.exchange({ type: "ping" }, ({ type }) => type === "pong");
    return this.view;
  }

  get events() {
    return this.frames.flatMap((frame) => frame.events ?? []);
  }

  /** The close code, once there is one. */
  async closed() {
    if (!this.closeCode)
      await within("the socket to close", new Promise((done) => this.socket.on("close", done)));
    return this.closeCode;
  }

  close() {
    this.socket.close(1000);
    return this.closed();
  }
}
