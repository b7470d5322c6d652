// What a player's phone fetches. The benchmark's `client` part times it.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { requestsOf } from "../server/support/schema.mjs";
import { root } from "../server/support/server.mjs";
import { button, dialog, hand, press, visit } from "./support/controls.mjs";
import { expect, PHONE, test } from "./support/table.mjs";

/** Each request that the page finishes from now on and that crosses the network, as `{path, bytes}`. */
async function watchTraffic(page) {
  const session = await page.context().newCDPSession(page);
  const paths = new Map();
  const fetched = [];
  session.on("Network.requestWillBeSent", ({ requestId, request }) =>
    paths.set(requestId, new URL(request.url).pathname),
  );
  session.on("Network.loadingFinished", ({ requestId, encodedDataLength: bytes }) => {
    if (bytes > 0) fetched.push({ path: paths.get(requestId), bytes });
  });
  await session.send("Network.enable");
  return fetched;
}

async function settle(page) {
  await expect(hand(page)).toBeVisible();
  await expect(page.getByRole("region", { name: "Hints" })).not.toHaveText("");
  await page.evaluate(() => document.fonts.ready);
  await page.waitForLoadState("networkidle");
}

test("from an invite to a hand of cards is at most 15 requests and 250 KB, and the next visit is the page alone", async ({
  table,
}) => {
  await table.found();
  const page = await table.browse(PHONE);
  const fetched = await watchTraffic(page);
  await page.goto(`${table.server.url}c/${table.campaign.id}/#invite=${table.campaign.invite}`);
  await page.getByLabel("Your name").fill("Maggie");
  await press(page, "Take a seat");
  await page.getByLabel("Character name").fill("Maggie");
  await page.getByRole("radio", { name: "Druid" }).check();
  await press(page, "Join the party");
  await settle(page);

  const bytes = fetched.reduce((sum, each) => sum + each.bytes, 0);
  expect(fetched.length, fetched.map(({ path }) => path).join("\n")).toBeLessThanOrEqual(15);
  expect(bytes).toBeGreaterThan(100_000);
  expect(bytes).toBeLessThanOrEqual(250_000);

  await table.dm.do("chat.say", { text: "Said between visits." });
  fetched.length = 0;
  await page.reload();
  await settle(page);
  await visit(page, "Chronicle");
  await expect(page.getByRole("main").getByText("Said between visits.")).toBeVisible();
  expect(fetched.map(({ path }) => path)).toEqual([`/c/${table.campaign.id}/`]);
});

test("an invite needs none of the table's script, and a seat says so if that does not come", async ({
  table,
}) => {
  await table.found();
  const page = await table.browse(PHONE);
  const [, app] = readFileSync(join(root, "build/client/index.html"), "utf8").match(/data-app="([^"]+)"/);
  // Cut short, as a failing connection leaves it.
  await page.route(`**/${app}`, (route) =>
    route.fulfill({ contentType: "text/javascript", body: "import {" }),
  );
  await page.goto(`${table.server.url}c/${table.campaign.id}/#invite=${table.campaign.invite}`);
  await page.getByLabel("Your name").fill("Maggie");
  await press(page, "Take a seat");
  await expect(page.getByRole("heading", { name: "The table could not be fetched" })).toBeVisible();

  await page.unrouteAll();
  await page.reload();
  await expect(page.getByLabel("Character name")).toBeVisible();
});

const DM_ONLY = [...requestsOf("Command"), ...requestsOf("Query")].filter(({ who }) => who === "dm");
const dmOnlyIn = (script) =>
  DM_ONLY.map(({ type }) => type).filter((type) => script.includes(`type:"${type}"`));

// These send nothing that is the DM's alone, so they are known by their words.
const DM_CONTROLS = [
  "Answer for ",
  "Back to my seat",
  "choose it in the settings",
  "Give or take cards and coins",
  "Hidden from the players",
  "Hide secrets (H)",
  "New character",
  "One-key shortcuts",
  "See as ",
  "A spell in play strikes",
  "Any spell, by name",
];
const dmControlsIn = (script) => DM_CONTROLS.filter((words) => script.includes(words));

// A failure here is mended with `forDm`, from shell/lazy.tsx.
test("no page of a player's fetches the DM's controls, or code that sends what only the DM may", async ({
  table,
}) => {
  const assets = join(root, "build/client/assets");
  const scripts = readdirSync(assets).filter((name) => name.endsWith(".js"));
  const sourceOf = (name) => readFileSync(join(assets, name), "utf8");
  const found = scripts.map(sourceOf).flatMap(dmOnlyIn);
  expect(dmControlsIn(scripts.map(sourceOf).join())).toEqual(DM_CONTROLS);
  expect(new Set(found).size, "the DM's code is recognised").toBeGreaterThan(0.9 * DM_ONLY.length);

  await table.found({ magic: "both" });
  const page = await table.player("Maggie");
  await table.dm.do("market.open");
  await table.dm.do("foe.add", { name: "Goblin" });
  await table.dm.do("fight.begin");
  await table.dm.do("effect.start", { fighter: page.character, name: "Bless", rounds: 10 });
  const arrived = () => expect(page.getByText("One moment…")).toHaveCount(0);
  for (const tab of await page.getByRole("tab").all()) await tab.click();

  await press(page.getByRole("navigation"), "More");
  await expect(dialog(page).getByRole("link", { name: "Credits" })).toBeVisible();
  const links = await page
    .locator('a[href*="#/"]')
    .evaluateAll((all) => all.map((link) => [link.hash, link.textContent]));
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(links.length).toBeGreaterThan(8);
  for (const [hash, title] of [...links, ["#/table", "Table"]]) {
    await page.evaluate((to) => (location.hash = to), hash);
    await expect(page.getByRole("heading", { level: 1, name: title.trim().split(/\W/)[0] })).toBeAttached();
    await arrived();
  }
  const order = page.getByRole("list", { name: "Order of turns" });
  await press(order, "Bless");
  await expect(dialog(page)).toContainText("10 rounds");
  await page.keyboard.press("Escape");
  await order.getByRole("button", { name: "Maggie" }).click();
  await press(page, "Edit numbers");
  await expect(button(dialog(page), "Save")).toBeVisible();

  const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const leaks = scripts
    .filter((name) => loaded.some((address) => address.endsWith(`/${name}`)))
    .map(sourceOf)
    .map((script) => [...dmOnlyIn(script), ...dmControlsIn(script)]);
  expect(leaks.length).toBeGreaterThan(5);
  expect(leaks.flat()).toEqual([]);

  // Each file of the DM's styles adds one such rule.
  const dmStylesOn = (someone) =>
    someone.evaluate(
      () => [...document.styleSheets[0].cssRules].filter(({ media }) => media?.mediaText === "all").length,
    );
  expect(await dmStylesOn(page)).toBe(0);
  const dm = await table.sit(table.campaign.dm);
  await expect.poll(() => dmStylesOn(dm)).toBeGreaterThan(0);
});
