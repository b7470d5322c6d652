// As little of a WebSocket client as will do. With `ws`, the load costs more than the servers that it measures.
import { connect } from "node:net";

const [TEXT, BINARY, CLOSE, PING, PONG] = [1, 2, 8, 9, 10];
const FINAL = 0x80;
const MASKED = 0x80;
const TWO_BYTE_LENGTH = 126;

const inbox = Buffer.alloc(1 << 16);

export class Socket {
  #connection;
  #unread = null;
  #upgraded;

  /** `onMessage(bytes, socket)` must be done with the bytes when it returns. */
  constructor(port, path, onMessage) {
    this.onMessage = onMessage;
    this.opened = new Promise((resolve) => {
      this.#upgraded = resolve;
    });
    const onread = { buffer: inbox, callback: (size) => this.#take(inbox.subarray(0, size)) };
    this.#connection = connect({ host: "127.0.0.1", port, noDelay: true, onread });
    this.#connection.write(
      `GET ${path} HTTP/1.1\r\nHost: 127.0.0.1:${port}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n` +
        "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n",
    );
  }

  /** The mask is left as zeros, which changes no byte. */
  send(message, opcode = typeof message === "string" ? TEXT : BINARY) {
    const size = Buffer.byteLength(message);
    const length = size < TWO_BYTE_LENGTH ? [MASKED | size] : [MASKED | TWO_BYTE_LENGTH, size >> 8, size];
    const head = [FINAL | opcode, ...length, 0, 0, 0, 0];
    const frame = Buffer.allocUnsafe(head.length + size);
    frame.set(head);
    typeof message === "string" ? frame.write(message, head.length) : frame.set(message, head.length);
    this.#connection.write(frame);
  }

  /** With a reset, so that thousands of ports are not left waiting. */
  close() {
    this.#connection.resetAndDestroy();
  }

  #take(piece) {
    let bytes = this.#unread ? Buffer.concat([this.#unread, piece]) : piece;
    for (;;) {
      const used = this.#upgraded ? this.#takeUpgrade(bytes) : this.#takeFrame(bytes);
      if (used === bytes.length) this.#unread = null;
      else if (used === 0) this.#unread = Buffer.from(bytes);
      if (used === bytes.length || used === 0) return;
      bytes = bytes.subarray(used);
    }
  }

  // Each of these returns how many bytes it used: none, until it has all that it needs.

  #takeUpgrade(bytes) {
    const end = bytes.indexOf("\r\n\r\n");
    if (end < 0) return 0;
    if (!startsWith(bytes, "HTTP/1.1 101")) throw new Error(`No upgrade: ${bytes}`);
    this.#upgraded(this);
    this.#upgraded = null;
    return end + 4;
  }

  #takeFrame(bytes) {
    const start = bytes[1] === TWO_BYTE_LENGTH ? 4 : 2;
    if (bytes.length < start) return 0;
    const opcode = bytes[0] ^ FINAL;
    if (bytes[1] > TWO_BYTE_LENGTH || opcode > PONG) throw new Error("A frame is fragmented or over 64 KiB.");
    const end = start + (start === 4 ? bytes.readUInt16BE(2) : bytes[1]);
    if (bytes.length < end) return 0;
    const payload = bytes.subarray(start, end);
    if (opcode === CLOSE) throw new Error(`A socket was closed with ${payload.readUInt16BE(0)}.`);
    if (opcode === PING) this.send(payload, PONG);
    else this.onMessage(payload, this);
    return end;
  }
}

export function startsWith(bytes, prefix) {
  for (let at = 0; at < prefix.length; at++) if (bytes[at] !== prefix.charCodeAt(at)) return false;
  return true;
}
