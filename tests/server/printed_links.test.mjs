// What the host is told at start-up about how others can reach the server.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { networkInterfaces } from "node:os";
import test from "node:test";
import { binary, Server, scratchFolder } from "./support/server.mjs";
import { eventually } from "./support/wait.mjs";

const greetingOf = (server) =>
  eventually("the whole greeting", () => server.stdout.includes("create campaigns") && server.stdout);

test("on loopback, it says how to let phones in", async (t) => {
  assert.match(await greetingOf(await Server.start(t)), /Only this machine.*--listen 0\.0\.0\.0:8080/);
});

test("with a public URL, it prints the host's link there", async (t) => {
  const server = await Server.start(t, { flags: ["--public-url", "https://cards.test/tarot"] });
  assert((await greetingOf(server)).includes(`https://cards.test/tarot/#host=${server.hostKey}\n`));
});

test("on every interface, it prints this machine's address, and invites made here carry it", async (t) => {
  const child = spawn(binary, ["serve", "--listen", "0.0.0.0:0", "--data", scratchFolder()]);
  t.after(() => child.kill("SIGKILL"));
  const server = { stdout: "" };
  child.stdout.on("data", (text) => {
    server.stdout += text;
  });
  const greeting = await greetingOf(server);
  const here = new URL(greeting.match(/http:\/\/127\S+/)[0]);
  const printed = greeting.match(/On this network: +(\S+)#host=/)?.[1];
  const own = Object.values(networkInterfaces())
    .flat()
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => `http://${address}:${here.port}/`);
  assert(own.length === 0 ? printed === undefined : own.includes(printed), `${printed} among ${own}`);
  assert.equal((await (await fetch(new URL("api/server", here))).json()).share_url, printed);
});
