// Real Caddy, nginx and HAProxy on loopback. Each runs an example from docker/proxies/, in which only names,
// ports and paths are changed. `./run test` unpacks the programs into build/proxies/.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { connect as connectSecurely } from "node:tls";
import { root, scratchFolder } from "../../server/support/server.mjs";
import { eventually } from "../../server/support/wait.mjs";

export const DOMAIN = "tarot.test";

const PATH = `${root}build/proxies/usr/bin:${root}build/proxies/usr/sbin:${process.env.PATH}:/usr/sbin`;

const happens = (emitter, event) =>
  once(emitter, event).then(
    () => true,
    () => false,
  );

/** Below the range that the kernel hands out, so that no other test takes it in the meantime. */
export const freePort = () =>
  eventually("a free port", async () => {
    const port = randomInt(20_000, 32_000);
    const probe = createServer().listen(port, "127.0.0.1");
    return (await happens(probe, "listening")) && (await happens(probe.close(), "close")) && port;
  });

/** `changes` maps words of the example to ours. Each must be there, so that the two cannot drift apart. */
function example(name, changes) {
  let text = readFileSync(join(root, "docker/proxies", name), "utf8");
  for (const [words, ours] of Object.entries(changes)) {
    assert(text.includes(words), `${name} no longer holds "${words}"`);
    text = text.replaceAll(words, ours);
  }
  return text;
}

async function accepts(port, secure) {
  const address = { host: "127.0.0.1", port, servername: DOMAIN, rejectUnauthorized: false };
  const socket = secure ? connectSecurely(address) : connect(address);
  return happens(socket, secure ? "secureConnect" : "connect").finally(() => socket.destroy());
}

/** Runs a program in a folder of its own, with `config` there as the file "config", until the test ends. */
async function run(test, [program, ...args], { config, port, secure = true, folder = scratchFolder(), env }) {
  writeFileSync(join(folder, "config"), config);
  const child = spawn(program, args, {
    cwd: folder,
    env: { PATH, HOME: folder, ...env },
    stdio: ["ignore", "ignore", "pipe"],
  });
  let log = "";
  child.stderr.on("data", (text) => {
    log += text;
  });
  await once(child, "spawn");
  const ended = once(child, "close");
  test.after(async () => {
    child.kill("SIGKILL");
    await ended;
  });
  await eventually(`${program} to listen`, () => {
    assert.equal(child.exitCode, null, `${program} did not start: ${log}`);
    return accepts(port, secure);
  });
}

/** Its certificate comes from its own authority, which is not installed: it asks nothing of any other host. */
export function caddy(test, { port, upstream, prefix }) {
  const env = { DOMAIN: `${DOMAIN}:${port}`, UPSTREAM: `127.0.0.1:${upstream}` };
  const site = prefix
    ? example("prefix.Caddyfile", { "example.org": env.DOMAIN, "127.0.0.1:8080": env.UPSTREAM })
    : example("Caddyfile", {});
  const config = `{
    admin off
    default_bind 127.0.0.1
    local_certs
    skip_install_trust
    auto_https disable_redirects
  }\n${site}`;
  return run(test, ["caddy", "run", "--adapter", "caddyfile", "--config", "config"], { config, port, env });
}

export function nginx(test, { port, upstream, prefix, changes }) {
  const folder = scratchFolder();
  const selfSigned = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=${DOMAIN}`;
  execFileSync("openssl", `${selfSigned} -keyout privkey.pem -out fullchain.pem`.split(" "), {
    cwd: folder,
    stdio: "pipe",
  });
  const site = example("nginx.conf", {
    "listen 443": `listen 127.0.0.1:${port}`,
    "/etc/letsencrypt/live/tarot.example.org": folder,
    "tarot.example.org": DOMAIN,
    "127.0.0.1:8080": `127.0.0.1:${upstream}`,
    "location / ": `location /${prefix ?? ""} `,
    ...changes,
  });
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path .;`);
  const config = `daemon off; master_process off; pid pid; events {}
    http { access_log off; ${scratch.join(" ")}\n${site} }`;
  return run(test, ["nginx", "-p", folder, "-c", "config", "-e", "stderr"], { config, port, folder });
}

export function haproxy(test, { port, shards: [first, second] }) {
  const config = example("haproxy.cfg", {
    "127.0.0.1:8080": `127.0.0.1:${port}`,
    "10.0.0.11:8080": `127.0.0.1:${first.port}`,
    "10.0.0.12:8080": `127.0.0.1:${second.port}`,
  });
  return run(test, ["haproxy", "-db", "-f", "config"], { config, port, secure: false });
}
