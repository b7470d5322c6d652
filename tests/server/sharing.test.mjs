// Sharing through a tunnel, with stand-ins for the programs, and on the Wi-Fi.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync, readFileSync, readlinkSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { describe, it } from "node:test";
import WebSocket from "ws";
import { Campaign } from "./support/campaign.mjs";
import { Client } from "./support/client.mjs";
import { asterism, Server } from "./support/server.mjs";
import { greetings, StandIns } from "./support/tunnels.mjs";
import { eventually } from "./support/wait.mjs";
import { posixOnly } from "./support/wine.mjs";

const hosts = {
  cloudflared: "fen-salt-choir.trycloudflare.com",
  tailscale: "laptop.tail1234.ts.net",
  ssh: "1a2b3c.lhr.life",
};

const asHost = (server, method, path = "", body = undefined) =>
  server.ask(method, `/api/host${path}`, { key: server.hostKey, body });
const shareUrl = async (server) => (await server.ask("GET", "/api/server")).share_url;

const reaches = (server, stage, url) =>
  eventually(`the tunnel to be ${stage}`, async () => {
    const { tunnel } = await asHost(server, "GET");
    return tunnel?.stage === stage && (!url || tunnel.url === url) && tunnel;
  });

async function share(t, service, lines = greetings[service](hosts[service]), options = {}) {
  const standIns = new StandIns().plan(service, lines, options);
  const server = await Server.start(t, { flags: ["--share", service], env: standIns.env });
  return { standIns, server, tunnel: await standIns.run() };
}

function isRunning(pid) {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

describe("sharing", { concurrency: 3, ...posixOnly }, () => {
  it("gives up on a tunnel that hangs, and tries again without UDP", async (t) => {
    const { standIns, server, tunnel } = await share(
      t,
      "cloudflared",
      greetings.cloudflared(hosts.cloudflared).slice(0, -1),
    );
    standIns.plan("cloudflared", greetings.cloudflared("second.trycloudflare.com"));
    assert.equal(await shareUrl(server), undefined);
    assert((await standIns.run(2)).program.args.join(" ").endsWith("--protocol http2"));
    await reaches(server, "up", "https://second.trycloudflare.com/");
    assert.match(server.stdout, /did not connect within 30 seconds/);
    assert(!isRunning(tunnel.program.pid));
  });

  for (const [service, host] of Object.entries(hosts)) {
    it(`learns ${service}'s address, prints it, puts it in invites, and plays through it`, async (t) => {
      const { server, tunnel } = await share(t, service);
      await eventually("the address", () => server.stdout.includes(`https://${host}/\n`));
      assert.equal(await shareUrl(server), `https://${host}/`);
      const campaign = await Campaign.create(server);
      const headers = { origin: `https://${host}` };
      const { key } = await tunnel.ask("POST", campaign.api("seats"), {
        headers,
        body: { invite: campaign.invite, name: "Ada" },
      });
      const login = await tunnel.http("POST", campaign.api("login"), { headers, body: { key } });
      assert.match(login.headers["set-cookie"][0], /; Secure$/);
      await (await Client.seated(tunnel, campaign.id, { key }, headers)).do("dice.roll", { dice: "2d6" });
      assert.equal(
        (await tunnel.http("GET", "/api/server", { headers: { origin: "https://elsewhere.test" } })).status,
        403,
      );
    });
  }

  it("serves nothing of the host's through the tunnel, even to the host key", async (t) => {
    const { server, tunnel } = await share(t, "ssh");
    const { id } = await Campaign.create(server);
    const routes = (await asterism(["routes"])).stdout.split("\n").map((line) => line.split("\t"));
    const hostsOwn = [...routes.filter(([, , who]) => who === "host"), ["GET", "/server"]];
    assert(hostsOwn.length > 10);
    for (const [method, path] of hostsOwn) {
      assert.equal(
        (await tunnel.http(method, path.replace(":campaign", id), { key: server.hostKey })).status,
        403,
        path,
      );
    }
    assert.equal((await tunnel.ask("GET", "/api/server", { key: server.hostKey })).is_host, false);
    assert.equal((await tunnel.http("POST", "/api/campaigns", { body: { name: "Fen" } })).status, 401);
  });

  it("believes forwarded addresses only from the tunnel, whose visitors cannot lock the host out", async (t) => {
    const { server, tunnel } = await share(t, "ssh");
    const guess = async (at, from) =>
      (
        await at.http("POST", "/api/login", {
          body: { key: "x" },
          headers: from ? { "x-forwarded-for": from } : {},
        })
      ).status;
    const exhaust = async (at, from) => {
      for (let count = 0; count < 200; count++) if ((await guess(at, from(count))) === 429) return;
      assert.fail("guessing was never limited");
    };
    await exhaust(tunnel, (count) => `192.0.2.${count}, 127.0.0.1`);
    await exhaust(tunnel, () => null);
    assert.equal(await guess(tunnel, "198.51.100.8"), 401);
    await asHost(server, "GET");
    await exhaust(server, (count) => `192.0.2.${count}`);
  });

  it("starts a tunnel that has died, and follows one that changes its address", async (t) => {
    const { standIns, server, tunnel } = await share(t, "ssh");
    await reaches(server, "up");
    tunnel.say(greetings.ssh("later.lhr.life")[1]);
    await reaches(server, "up", "https://later.lhr.life/");
    standIns.plan("ssh", ["ssh: Could not resolve hostname"], { exits: true });
    process.kill(tunnel.program.pid, "SIGKILL");
    await eventually("its last words", async () =>
      /Could not resolve/.test((await reaches(server, "retrying")).trouble),
    );
    assert.equal(await shareUrl(server), undefined);
    standIns.plan("ssh", greetings.ssh("third.lhr.life"));
    await reaches(server, "up", "https://third.lhr.life/");
  });

  it("shows cloudflared's lost connection, and takes no address from a request that it quotes", async (t) => {
    const { server, tunnel } = await share(t, "cloudflared");
    await reaches(server, "up");
    tunnel.say(
      "ERR Request failed dest=/?https://evil.trycloudflare.com\nINF Retrying connection in up to 1s",
    );
    await reaches(server, "retrying");
    tunnel.say("INF Registered tunnel connection connIndex=0");
    assert.equal((await reaches(server, "up")).url, `https://${hosts.cloudflared}/`);
  });

  for (const exits of [false, true]) {
    it(`shows Tailscale's consent link, and goes on after it, when the program ${exits ? "exits" : "waits"}`, async (t) => {
      const link = "https://login.tailscale.com/f/funnel?node=n1";
      const { standIns, server, tunnel } = await share(
        t,
        "tailscale",
        ["Funnel is not enabled on your tailnet.", `    ${link}`],
        { exits },
      );
      assert.equal((await reaches(server, "consent")).consent_url, link);
      const allowed = greetings.tailscale(hosts.tailscale);
      exits ? standIns.plan("tailscale", allowed) : tunnel.say(allowed.join("\n"));
      await reaches(server, "up");
      assert(server.stdout.includes(link));
    });
  }

  it("says how to get a missing program, starts it once it is there, and stops it on request", async (t) => {
    const standIns = new StandIns();
    const server = await Server.start(t, { env: standIns.env });
    for (const body of [{ service: "cloudflared --url x" }, { service: "ssh", args: ["-v"] }, {}]) {
      assert.equal(
        (await server.http("POST", "/api/host/tunnel", { key: server.hostKey, body })).status,
        400,
      );
    }
    const { tunnel: missing, installed } = await asHost(server, "POST", "/tunnel", {
      service: "cloudflared",
    });
    assert.deepEqual([missing.stage, installed], ["missing", []]);
    assert.match(missing.trouble, /Get it from/);
    standIns.plan("cloudflared", greetings.cloudflared(hosts.cloudflared));
    await reaches(server, "up");
    await asHost(server, "POST", "/tunnel", { service: "cloudflared" });

    const { program } = await standIns.run();
    assert.equal((await asHost(server, "DELETE", "/tunnel")).tunnel, undefined);
    assert.deepEqual(
      [isRunning(program.pid), standIns.runs.length, await shareUrl(server)],
      [false, 1, undefined],
    );
    await assert.rejects(fetch(`http://127.0.0.1:${program.target}/healthz`));
  });

  for (const signal of ["SIGTERM", "SIGKILL"]) {
    it(`leaves no tunnel behind after ${signal}, and lends it none of its files`, async (t) => {
      const { server, tunnel } = await share(t, "cloudflared");
      const opened = (pid) =>
        readdirSync(`/proc/${pid}/fd`).flatMap((number) => {
          try {
            return readlinkSync(`/proc/${pid}/fd/${number}`);
          } catch {
            return [];
          }
        });
      const ours = opened(server.pid).filter(
        (file) => file.startsWith("socket:") || file.startsWith(server.data),
      );
      assert.deepEqual(
        opened(tunnel.program.pid).filter((file) => ours.includes(file)),
        [],
      );
      await server.stop(signal);
      await eventually("the tunnel to end", () => !isRunning(tunnel.program.pid));
    });
  }

  const onNetwork = Object.values(networkInterfaces())
    .flat()
    .some(({ family, internal }) => family === "IPv4" && !internal);
  it("lets in the Wi-Fi, and shuts it out again with whoever came by it", { skip: !onNetwork }, async (t) => {
    const server = await Server.start(t);
    const campaign = await Campaign.create(server);
    const here = await campaign.dm.connect();
    const { wifi_url } = await asHost(server, "POST", "/wifi");
    assert.equal(await shareUrl(server), wifi_url);
    const phone = new Client(new WebSocket(`${wifi_url.replace("http", "ws")}c/${campaign.id}/ws`));
    await once(phone.socket, "open");
    await phone.exchange(
      { type: "hello", protocol: 1, key: campaign.dm.key },
      ({ type }) => type === "welcome",
    );

    await asHost(server, "DELETE", "/wifi");
    assert.equal(await phone.closed(), 1001);
    await assert.rejects(fetch(wifi_url));
    await here.do("dice.roll", { dice: "d6" });
  });
});
