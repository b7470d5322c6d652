// The ways to host a server. Each gives `{url, servers}`: where people go, and the processes behind it.
import { once } from "node:events";
import { request } from "node:https";
import { text } from "node:stream/consumers";
import { Server } from "../../server/support/server.mjs";
import { caddy, DOMAIN, freePort, haproxy } from "./proxies.mjs";

export const HOST_KEY = "the-key-of-the-host";

const serve = (test, ...flags) => Server.start(test, { flags: ["--host-key", HOST_KEY, ...flags] });

const TRUST = ["--trusted-proxy", "127.0.0.1"];

export async function onLan(test) {
  const server = await serve(test);
  return { url: `http://laptop.test:${server.port}/`, servers: [server] };
}

/** `prefix` is such as "tarot/". */
export async function behind(test, proxy, { prefix, changes, trusted = true } = {}) {
  const port = await freePort();
  const url = `https://${DOMAIN}:${port}/${prefix ?? ""}`;
  const server = await serve(test, "--public-url", url, ...(trusted ? TRUST : []));
  await proxy(test, { port, upstream: server.port, prefix, changes });
  return { url, servers: [server] };
}

/** Caddy, then HAProxy, then s1 and s2. */
export async function sharded(test) {
  const port = await freePort();
  const url = `https://${DOMAIN}:${port}/`;
  const servers = [];
  for (const shard of ["s1", "s2"]) {
    servers.push(await serve(test, "--shard", shard, "--public-url", url, ...TRUST));
  }
  const upstream = await freePort();
  await haproxy(test, { port: upstream, shards: servers });
  await caddy(test, { port, upstream });
  return { url, servers };
}

/** One request by way of a site's proxy: `{status, text}`. `from` is a loopback address to send from. */
export async function send(site, method, path, { key, body, headers, from } = {}) {
  const { host, port, pathname } = new URL(path, site.url);
  const outgoing = request({
    host: "127.0.0.1",
    port,
    servername: DOMAIN,
    rejectUnauthorized: false,
    localAddress: from,
    agent: false,
    method,
    path: pathname,
    headers: { host, authorization: `Bearer ${key}`, ...headers },
  });
  const [incoming] = await once(outgoing.end(body), "response");
  return { status: incoming.statusCode, text: await text(incoming) };
}

/** Makes a campaign by way of a site's proxy: `{campaign, key, invite}`. */
export async function create(site) {
  const body = JSON.stringify({ name: "Far Away" });
  const headers = { "content-type": "application/json" };
  const answer = await send(site, "POST", "api/campaigns", { key: HOST_KEY, body, headers });
  if (answer.status !== 201) throw new Error(`creation got ${answer.status}: ${answer.text}`);
  return JSON.parse(answer.text);
}
