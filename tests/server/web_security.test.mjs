// What keeps other sites and strangers out: Origin, Host, cookies, the host key, proxies, and the page's headers.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { Campaign, layThornWhip } from "./support/campaign.mjs";
import { Client } from "./support/client.mjs";
import { Server, scratchFolder } from "./support/server.mjs";

const clientDir = scratchFolder();
mkdirSync(join(clientDir, "assets"));
writeFileSync(
  join(clientDir, "index.html"),
  '<base href="./"><meta property="og:image" content="assets/p.jpg">',
);
for (const suffix of ["", ".br", ".gz"])
  writeFileSync(join(clientDir, `assets/app-1.js${suffix}`), `app${suffix}`);

const local = await Server.start(test, { flags: ["--client-dir", clientDir, "--log-level", "debug"] });
const hosted = await Server.start(test, {
  flags: [
    "--client-dir",
    clientDir,
    "--public-url",
    "https://cards.test/tarot",
    "--trusted-proxy",
    "127.0.0.2",
  ],
});

const create = async (server, options) =>
  (await server.http("POST", "/api/campaigns", { body: { name: "Fen" }, ...options })).status;

test("only the host key makes a host, even on the server's own machine", async () => {
  for (const headers of [{}, { host: "localhost:8080" }, { "x-forwarded-for": "127.0.0.1" }]) {
    assert.equal(await create(local, { headers }), 401, JSON.stringify(headers));
    assert.equal((await local.http("POST", "/api/campaigns/import", { headers })).status, 401);
    assert.equal((await local.http("GET", "/metrics", { headers })).status, 401);
    assert.equal((await local.ask("GET", "/api/server", { headers })).may_create, false);
    assert.equal(await create(local, { headers, key: local.hostKey }), 201);
  }
  assert.equal(await create(hosted), 401);
  assert.equal(await create(hosted, { key: "wrong" }), 401);
  assert.equal(await create(hosted, { key: hosted.hostKey }), 201);
});

test("a browser trades the host key for a cookie", async () => {
  assert.equal((await hosted.ask("GET", "/api/server")).may_create, false);
  const login = await hosted.http("POST", "/api/login", { body: { key: hosted.hostKey } });
  const headers = { cookie: login.headers["set-cookie"][0].split(";")[0] };
  const info = await hosted.ask("GET", "/api/server", { headers });
  assert.deepEqual([info.may_create, info.share_url], [true, "https://cards.test/tarot/"]);
  assert.equal(await create(hosted, { headers }), 201);
});

test("--open lets anyone create, but not read the metrics", async (t) => {
  const open = await Server.start(t, { flags: ["--open"] });
  assert.equal(await create(open), 201);
  assert.equal((await open.http("GET", "/metrics")).status, 401);
});

test("another site's page can neither post nor open a socket", async () => {
  const campaign = await Campaign.create(local);
  for (const origin of ["https://elsewhere.test", "null", `http://127.0.0.1:${local.port + 1}`]) {
    assert.equal(await create(local, { key: local.hostKey, headers: { origin } }), 403, origin);
    assert.equal((await campaign.dm.http("DELETE", "campaign", { headers: { origin } })).status, 403);
    await assert.rejects(Client.open(local, campaign.id, { origin }), /403/);
  }
  await Client.open(local, campaign.id, { origin: `http://127.0.0.1:${local.port}` });
});

test("with a public URL, a stranger's host name is refused, but monitors are not", async () => {
  const status = async (path, host) => (await hosted.http("GET", path, { headers: { host } })).status;
  assert.equal(await status("/api/server", "cards.test"), 200);
  assert.equal(await status("/api/server", "rebound.test"), 403);
  assert.equal(await status("/healthz", "asterism:8080"), 200);
});

test("cookies are HttpOnly and SameSite, and Secure under HTTPS", async () => {
  const cookiesFrom = async (server, headers) => {
    const { id, dm } = await Campaign.create(server);
    const login = await server.http("POST", `/c/${id}/api/login`, { body: { key: dm.key }, headers });
    return { id, cookies: login.headers["set-cookie"] };
  };
  const plain = await cookiesFrom(local, { "x-forwarded-proto": "https" });
  for (const cookie of plain.cookies) assert.match(cookie, /; HttpOnly; SameSite=Strict$/);
  const secure = await cookiesFrom(hosted, { origin: "https://cards.test" });
  for (const cookie of secure.cookies) assert.match(cookie, /; HttpOnly; SameSite=Strict; Secure$/);
  assert(secure.cookies[0].includes(`; Path=/tarot/c/${secure.id}/;`));
});

test("a forwarded address is believed only from a proxy named by the flag", async () => {
  const guess = async (from, forwardedFor) =>
    (
      await hosted.http("POST", "/api/login", {
        from,
        body: { key: "x" },
        headers: { "x-forwarded-for": forwardedFor },
      })
    ).status;
  const exhaust = async (from, forwardedFor) => {
    for (let count = 0; count < 200; count++) if ((await guess(from, forwardedFor(count))) === 429) return;
    assert.fail("guessing was never limited");
  };
  await exhaust("127.0.0.3", (count) => `192.0.2.${count}`);
  await exhaust("127.0.0.2", (count) => `192.0.2.${count}, 198.51.100.7`);
  assert.equal(await guess("127.0.0.2", "198.51.100.8"), 401);
});

test("the page is served at the root and for a campaign, under a strict policy", async () => {
  const home = await local.http("GET", "/");
  assert.match(home.text, /<base href="\.\/">/);
  assert.match((await local.http("GET", "/c/s1-any/")).text, /<base href="\.\.\/\.\.\/">/);
  assert.equal((await local.http("GET", "/c/s1-any")).headers.location, "./s1-any/");
  assert.match(home.headers["content-security-policy"], /^default-src 'none'; script-src 'self';/);
  assert.doesNotMatch(home.headers["content-security-policy"], /unsafe|\*/);
  assert.deepEqual(home.headers["content-security-policy"].match(/https?:\S*/g), [
    "https://discord.com/api/v10/webhooks/",
  ]);
  assert.equal(home.headers["x-content-type-options"], "nosniff");
  assert.equal(home.headers["cache-control"], "no-cache");
});

test("a link's preview names its picture by a whole address, and nothing of the campaign", async () => {
  const campaign = await Campaign.create(local, {}, "Secret Fen");
  const pageOf = async (server, host) =>
    (await server.http("GET", `/c/${campaign.id}/`, { headers: { host } })).text;
  assert.match(await pageOf(local, "laptop.local:80"), /content="http:\/\/laptop.local:80\/assets\/p.jpg"/);
  assert.match(await pageOf(hosted, "cards.test"), /content="https:\/\/cards.test\/tarot\/assets\/p.jpg"/);
  assert.doesNotMatch(await pageOf(local, '"><b>'), /<b>|Secret Fen/);
});

test("a proxy may pass the prefix on or take it off", async () => {
  for (const path of ["/tarot/assets/app-1.js", "/assets/app-1.js"]) {
    assert.equal((await hosted.http("GET", path)).text, "app");
  }
  assert.equal((await hosted.http("GET", "/tarot")).headers.location, "/tarot/");
});

test("assets come precompressed and are cached for good, and nothing else on disk is served", async () => {
  for (const [accepted, text, encoding] of [
    ["gzip, deflate, br", "app.br", "br"],
    ["gzip", "app.gz", "gzip"],
    ["", "app", undefined],
  ]) {
    const asset = await local.http("GET", "/assets/app-1.js", { headers: { "accept-encoding": accepted } });
    assert.deepEqual([asset.text, asset.headers["content-encoding"]], [text, encoding]);
    assert.match(asset.headers["cache-control"], /immutable/);
  }
  for (const path of ["/assets/../index.html", "/assets/..%2Findex.html", "/assets/..", "/assets/"]) {
    assert.equal((await local.http("GET", path)).status, 404, path);
  }
});

test("logs and metrics count a cast, and hold no key, name, card or spell", async () => {
  const before = await local.metric('commands_total{result="applied"}');
  const campaign = await Campaign.create(local);
  const dm = await campaign.dm.connect();
  const ada = await campaign.addCaster("Adalind");
  const cast = await layThornWhip(dm, ada);
  await dm.do("cast.reveal", { cast });
  await ada.client.send("card.move", { card: "hermit", from: "pile:table", to: "discard:table" });
  await ada.client.do("cast.complete", { cast });
  await ada.http("GET", "art/hermit");

  assert((await local.metric('commands_total{result="applied"}')) >= before + 4);
  assert((await local.metric("sockets")) >= 2);
  assert((await local.metric("commit_seconds_count")) > 0);
  const told = local.log + (await local.http("GET", "/metrics", { key: local.hostKey })).text;
  assert.match(told, /asterism_sockets/);
  assert.match(told, /level=debug event=request route="GET \/c\/:campaign\/api\/art\/:card" status=404/);
  for (const secret of [
    local.hostKey,
    campaign.dm.key,
    campaign.invite,
    ada.key,
    "Adalind",
    "hermit",
    "Thorn",
  ]) {
    assert(!told.includes(secret), secret);
  }
});
