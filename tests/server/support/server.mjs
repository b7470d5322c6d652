// Starts the real binary on loopback, with a data folder of its own.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { checkBody } from "./schema.mjs";
import { eventually } from "./wait.mjs";
import { stopSignal, underWine, withOurPaths } from "./wine.mjs";

export const root = fileURLToPath(new URL("../../..", import.meta.url));
export const binary = resolve(root, process.env.ASTERISM_BIN ?? "build/asterism");

const SEEDED_CHANCE = join(root, "build/seeded_chance.so");

const cleanups = [];
process.on("exit", () => {
  for (const cleanup of cleanups.reverse()) cleanup();
});

/** A folder that goes when the tests end. Windows is where an awkward name could go wrong. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), underWine ? "asterism test Ж語-" : "asterism-test-"));
  cleanups.push(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export function launch(args, { env = {}, program = binary, uid } = {}) {
  const child = spawn(program, args, { cwd: tmpdir(), uid, env: { ...process.env, ...env } });
  const launched = { child, stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      launched[stream] += withOurPaths(text);
    });
  }
  launched.ended = once(child, "close").then(([status]) => Object.assign(launched, { status, done: true }));
  cleanups.push(() => child.kill("SIGKILL"));
  return launched;
}

/** Runs a command to its end: `{status, stdout, stderr}`. */
export async function asterism(args, options) {
  const launched = launch(args, options);
  await eventually(`asterism ${args.join(" ")} to end`, () => launched.done);
  return launched;
}

export class Server {
  #launched;
  #options;
  #starts = 0;
  /** Wine can keep a dead server's connections open, so they are ended from this side too. */
  sockets = [];

  /**
   * `test` is node:test's context, or the module itself for a server that a whole file shares. With a `seed`,
   * the server's chance is the same in every run.
   */
  static async start(test, { flags = [], data = join(scratchFolder(), "data"), ...options } = {}) {
    const server = Object.assign(new Server(), { flags, data });
    server.#options = options;
    test.after(async () => {
      await server.stop();
      for (const socket of server.sockets) socket.terminate();
    });
    await server.start();
    return server;
  }

  /** Starts again after a stop, on a new port unless one is given. */
  async start(port = 0) {
    const { seed, env } = this.#options;
    // Each start has chance of its own, or it would make the last one's ids again.
    const seeded = seed && { LD_PRELOAD: SEEDED_CHANCE, CHANCE_SEED: `${seed} ${this.#starts++}` };
    const launched = launch(["serve", "--listen", `127.0.0.1:${port}`, "--data", this.data, ...this.flags], {
      ...this.#options,
      env: { ...seeded, ...env },
    });
    this.#launched = launched;
    await eventually("the server to start", () => launched.done || launched.stdout.includes("\n"));
    assert(!launched.done, `the server did not start: ${launched.stderr}`);
    this.port = Number(launched.stdout.match(/http:\/\/127\.0\.0\.1:(\d+)\//)[1]);
    this.url = `http://127.0.0.1:${this.port}/`;
    this.hostKey = launched.stdout.match(/#host=(\S+)/)?.[1];
  }

  /** The link that it printed for its host. */
  get hostLink() {
    return `${this.url}#host=${this.hostKey}`;
  }

  /** Fails if the server had crashed or does not end cleanly, which is also how a sanitizer reports. */
  async stop(signal = "SIGTERM") {
    const launched = this.#launched;
    if (launched.stopped) return;
    launched.stopped = true;
    assert(!launched.done, `the server died: ${launched.stderr}`);
    launched.child.kill(stopSignal(signal));
    await eventually("the server to stop", () => launched.done);
    if (signal !== "SIGKILL") assert.equal(launched.status, 0, launched.stderr);
    const unexpected = launched.stderr.replace(this.#options.plantedFault ?? "", "");
    assert.doesNotMatch(unexpected, /event=fault|runtime error:/);
  }

  /** Waits for it to stop by itself, and gives its exit status. */
  async ended() {
    this.#launched.stopped = true;
    await eventually("the server to stop", () => this.#launched.done);
    return this.#launched.status;
  }

  /** Has the kernel refuse to let any of its files grow past so many bytes, or "unlimited". */
  limitFiles(size) {
    execFileSync("prlimit", [`--pid=${this.pid}`, `--fsize=${size}:`]);
  }

  async restart(signal = "SIGKILL") {
    await this.stop(signal);
    await this.start();
  }

  get pid() {
    return this.#launched.child.pid;
  }

  get stdout() {
    return this.#launched.stdout;
  }

  get log() {
    return this.#launched.stderr;
  }

  /**
   * One request: `{status, headers, bytes, text, json}`. A `body` that is no string or Buffer is sent as JSON.
   * A JSON answer is checked against the schema. `from` is another loopback address to send from.
   */
  async http(method, path, { key, body, headers = {}, from } = {}) {
    const raw = body === undefined || typeof body === "string" || Buffer.isBuffer(body);
    const payload = raw ? (body ?? "") : JSON.stringify(body);
    const outgoing = request({
      host: "127.0.0.1",
      port: this.port,
      localAddress: from,
      agent: false,
      method,
      path,
      headers: {
        "content-length": Buffer.byteLength(payload),
        ...(raw ? {} : { "content-type": "application/json" }),
        ...(key ? { authorization: `Bearer ${key}` } : {}),
        ...headers,
      },
    });
    const answered = once(outgoing, "response");
    // A refusal may come before the whole body has gone.
    outgoing.on("error", () => {}).end(payload);
    const [incoming] = await answered;
    const pieces = [];
    for await (const piece of incoming) pieces.push(piece);
    outgoing.destroy();
    const bytes = Buffer.concat(pieces);
    const answer = { status: incoming.statusCode, headers: incoming.headers, bytes, text: bytes.toString() };
    if (incoming.headers["content-type"] === "application/json" && method !== "HEAD") {
      answer.json = JSON.parse(answer.text);
      checkBody(path, payload, answer);
    }
    return answer;
  }

  /** As `http`, but it must succeed, and gives just the JSON. */
  async ask(method, path, options) {
    const answer = await this.http(method, path, options);
    assert(answer.status < 300, `${method} ${path}: ${answer.status} ${answer.text}`);
    return answer.json;
  }

  /** The value of one line of /metrics. */
  async metric(name) {
    const { text } = await this.http("GET", "/metrics", { key: this.hostKey });
    const line = text.split("\n").find((candidate) => candidate.startsWith(`asterism_${name} `));
    return Number(line.split(" ")[1]);
  }
}
