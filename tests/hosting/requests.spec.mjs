// What a proxy must pass on, apart from the game: who is asking, and large files.
import { png } from "../server/support/images.mjs";
import { expect, test } from "./support/people.mjs";
import { caddy, nginx } from "./support/proxies.mjs";
import { behind, create, HOST_KEY, send, sharded } from "./support/sites.mjs";

const WAYS = {
  Caddy: (scope) => behind(scope, caddy),
  nginx: (scope) => behind(scope, nginx),
  "Caddy and HAProxy": sharded,
};

/** Sends wrong keys from 127.0.0.2, under a new false address each time, until `victim` is refused for it. */
async function guessUntilRefused(site, victim) {
  const { campaign, key } = await create(site);
  const ask = async (options) => (await send(site, "GET", `c/${campaign}/api/invites`, options)).status;
  for (let turn = 1; turn < 250; turn += 1) {
    const headers = { "x-forwarded-for": `127.0.1.${turn}` };
    if ((await ask({ key: "wrong", from: "127.0.0.2", headers })) !== 429) continue;
    if ((await ask({ key, from: victim })) === 429) return (from) => ask({ key, from });
  }
  throw new Error(`${victim} was never refused`);
}

for (const [way, host] of Object.entries(WAYS)) {
  test(`through ${way}, a guesser is limited by its true address, and nobody else is`, async ({ scope }) => {
    const askFrom = await guessUntilRefused(await host(scope), "127.0.0.2");
    expect(await askFrom("127.0.0.3")).toBe(200);
  });

  test(`through ${way}, a campaign of some megabytes is exported and imported`, async ({ scope }) => {
    const site = await host(scope);
    const { campaign, key } = await create(site);
    const body = png(1000, 1000);
    for (const card of ["fool", "tower"]) {
      expect((await send(site, "PUT", `c/${campaign}/api/art/${card}`, { key, body })).status).toBeLessThan(
        300,
      );
    }
    const { text } = await send(site, "GET", `c/${campaign}/api/export`, { key });
    expect(text.length).toBeGreaterThan(2_000_000);
    const imported = await send(site, "POST", "api/campaigns/import", { key: HOST_KEY, body: text });
    expect(imported.status).toBe(201);
  });
}

test("a proxy that --trusted-proxy does not name is not believed, so all share one limit", async ({
  scope,
}) => {
  await guessUntilRefused(await behind(scope, nginx, { trusted: false }), "127.0.0.3");
});
