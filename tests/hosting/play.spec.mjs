// A DM and a player, by each of the ways in docs/hosting.md and docs/server.md.
import { button, hand, lay, press } from "../browser/support/controls.mjs";
import { Campaign, give, thornWhip } from "../server/support/campaign.mjs";
import { expect, sitAsDm, test } from "./support/people.mjs";
import { caddy, nginx } from "./support/proxies.mjs";
import { behind, HOST_KEY, onLan } from "./support/sites.mjs";

const WAYS = {
  "plain HTTP on a LAN": onLan,
  "Caddy at the root": (scope) => behind(scope, caddy),
  "Caddy under /tarot/": (scope) => behind(scope, caddy, { prefix: "tarot/" }),
  "nginx at the root": (scope) => behind(scope, nginx),
  "nginx under /tarot/": (scope) => behind(scope, nginx, { prefix: "tarot/" }),
};

/** Gives the table's one character the cards of Thorn Whip, by a socket with the key in the DM's cookie. */
async function stackHand(dm, { servers: [server] }) {
  const campaign = dm.url().match(/\/c\/([^/]+)/)[1];
  const { value: key } = (await dm.context().cookies()).find(({ name }) => name.includes(campaign));
  const socket = await new Campaign(server, { campaign, key }).dm.connect();
  await give(socket, socket.view.characters[0].id, Object.values(thornWhip));
  await socket.close();
}

for (const [way, host] of Object.entries(WAYS)) {
  test(`a spell is cast through ${way}, with and without the last slash`, async ({ scope, browse }) => {
    const site = await host(scope);
    const secure = site.url.startsWith("https");

    const dm = await browse();
    await dm.goto(`${site.url.slice(0, -1)}#host=${HOST_KEY}`);
    expect(await dm.evaluate(() => isSecureContext)).toBe(secure);
    await dm.getByLabel("Campaign name").fill("The Sunken Choir");
    await press(dm, "Open the table");
    await expect(dm.getByRole("img", { name: "The link as a QR code" })).toBeVisible();
    const invite = await dm.getByLabel("Invite link").inputValue();
    expect(invite.split("c/s1-")[0]).toBe(site.url);

    const maggie = await browse();
    await maggie.goto(invite.replace("/#", "#"));
    await maggie.getByLabel("Your name").fill("Maggie");
    await press(maggie, "Take a seat");
    await maggie.getByLabel("Character name").fill("Maggie");
    await maggie.getByRole("radio", { name: "Druid" }).check();
    await press(maggie, "Join the party");
    await expect(hand(maggie)).toBeVisible();

    await stackHand(dm, site);
    await lay(maggie, "the goblin", ["Five of Wands", "Strength", "The Hermit"]);
    await press(dm, "Reveal to Maggie");
    await maggie.reload();
    await expect(maggie.getByText("Thorn Whip").first()).toBeVisible();

    await dm.goto(site.url);
    await expect(dm.getByRole("list", { name: "Your campaigns" })).toContainText("The Sunken Choir");
    const cookies = await dm.context().cookies();
    expect(cookies.map((cookie) => cookie.secure)).toEqual([secure, secure, secure]);
    for (const { path } of cookies) expect(path).toContain(new URL(site.url).pathname);
  });
}

test("behind a proxy that does not pass WebSockets, the page says just that", async ({ scope, browse }) => {
  const site = await behind(scope, nginx, { changes: { "proxy_set_header Upgrade $http_upgrade;": "" } });
  const dm = await browse();
  await sitAsDm(dm, site);
  await expect(dm.getByText("something in between does not pass WebSockets")).toBeVisible();
  await expect(button(dm, "All moves")).toHaveCount(0);
});
