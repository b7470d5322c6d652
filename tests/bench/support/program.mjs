// Programs under test run on one core, and the load on another. Their CPU time and memory come from /proc.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { Agent, request } from "node:http";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../../..", import.meta.url));

const statusOf = (pid, field) =>
  readFileSync(`/proc/${pid}/status`, "utf8").match(new RegExp(`^${field}:\\s*(\\S+)`, "m"))[1];

const cores = statusOf("self", "Cpus_allowed_list").match(/\d+/g);
const [serverCore, loadCore] = [cores[0], cores.at(-1)];

const runOn = (list) =>
  execFileSync("taskset", ["--all-tasks", "--cpu-list", "--pid", list, String(process.pid)]);

export function pinTheLoad() {
  runOn(loadCore);
  return { serverCore, loadCore };
}

/** What `start` launches may use both cores. */
export async function unpinned(start) {
  runOn(`${serverCore},${loadCore}`);
  return start().finally(pinTheLoad);
}

const cleanups = [];
process.on("exit", () => {
  for (const cleanup of cleanups.reverse()) cleanup();
});
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

/** Under build/, for the temporary folder may be in memory, where a commit costs nothing. */
export function folderOnDisk() {
  mkdirSync(join(root, "build"), { recursive: true });
  const folder = mkdtempSync(join(root, "build", "bench-"));
  cleanups.push(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export function spawnPinned(command) {
  const child = spawn("taskset", ["--cpu-list", serverCore, ...command], {
    env: { ...process.env, NODE_ENV: "production" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  cleanups.push(() => child.kill("SIGKILL"));
  return child;
}

/** A server that prints its address once it listens. */
export class Program {
  #child;
  #agent;

  constructor(command) {
    this.command = command;
  }

  async start() {
    this.#child = spawnPinned(this.command);
    this.#child.on("exit", (status) => {
      throw new Error(`${this.command.join(" ")} ended with status ${status}.`);
    });
    this.#agent = new Agent({ keepAlive: true });
    this.port = await new Promise((resolve) => {
      this.#child.stdout.on("data", (text) => {
        const address = String(text).match(/http:\/\/127\.0\.0\.1:(\d+)\//);
        if (address) resolve(Number(address[1]));
      });
    });
    return this;
  }

  async stop(signal = "SIGKILL") {
    this.#agent.destroy();
    this.#child.removeAllListeners("exit").kill(signal);
    await once(this.#child, "exit");
  }

  /** Of all its threads, in user and kernel mode. */
  cpuMicroseconds() {
    const tasks = `/proc/${this.#child.pid}/task`;
    const nanoseconds = (task) => Number.parseInt(readFileSync(`${tasks}/${task}/schedstat`, "utf8"), 10);
    return readdirSync(tasks).reduce((sum, task) => sum + nanoseconds(task), 0) / 1000;
  }

  residentKilobytes() {
    return Number(statusOf(this.#child.pid, "VmRSS"));
  }

  /** The response, which must be a success, with its body unread. */
  async request(method, path, { key, body = "", type = "application/json" } = {}) {
    const payload = typeof body === "string" || Buffer.isBuffer(body) ? body : JSON.stringify(body);
    const headers = { "content-type": type, "content-length": Buffer.byteLength(payload) };
    if (key) headers.authorization = `Bearer ${key}`;
    const options = { host: "127.0.0.1", port: this.port, agent: this.#agent, method, path, headers };
    const [response] = await once(request(options).end(payload), "response");
    if (response.statusCode >= 300) throw new Error(`${method} ${path}: ${await bodyOf(response)}`);
    return response;
  }

  async ask(method, path, options) {
    return JSON.parse(await bodyOf(await this.request(method, path, options)));
  }
}

export async function bodyOf(response) {
  const pieces = [];
  for await (const piece of response) pieces.push(piece);
  return Buffer.concat(pieces);
}
