// Sleeping phones, lost answers, upgrades and plain HTTP.

import { once } from "node:events";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { root, scratchFolder } from "../server/support/server.mjs";
import { beginRest, button, hand, press, visit } from "./support/controls.mjs";
import { checkScreen } from "./support/screens.mjs";
import { expect, PHONE, test } from "./support/table.mjs";
import { sitOnWire } from "./support/wire.mjs";

const CARDS = ["hermit", "strength", "five-of-wands", "two-of-cups"];

/** A druid whose sockets pass through the test, which can make the present one go dead in either direction. */
async function flakyPlayer(table) {
  await table.found();
  const seat = await table.absentPlayer("Maggie", { class: "druid" });
  await table.deal(seat, CARDS);
  const page = await sitOnWire(table, seat, PHONE, (blank) => blank.clock.install());
  await expect(hand(page)).toBeVisible();
  return { page, wires: page.wires };
}

async function halfBuild(page) {
  await page.getByLabel("Target", { exact: true }).fill("the gob");
  await press(hand(page), "The Hermit");
  await press(hand(page), "Strength");
}

async function expectHalfBuilt(page) {
  await expect(page.getByLabel("Target", { exact: true })).toHaveValue("the gob");
  await expect(button(page, "Take back")).toHaveCount(2);
}

const castsBegun = async (table) =>
  (await table.campaign.dm.query("chronicle")).events.filter(({ type }) => type === "cast.began").length;

test("a phone that wakes with a dead socket is back before any timeout, with its half-built asterism", async ({
  table,
}) => {
  const { page, wires } = await flakyPlayer(table);
  await halfBuild(page);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  Object.assign(wires.at(-1), { up: false, down: false });
  const before = wires.length;
  await table.dm.do("campaign.rename", { name: "While You Slept" });

  // Two seconds of the page's own time are far short of its heartbeat.
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await page.clock.runFor(2000);
  await expect.poll(() => wires.length).toBe(before + 1);
  await page.clock.resume();
  await expect(page.getByRole("banner")).toContainText("While You Slept");
  await expectHalfBuilt(page);
});

for (const [lost, direction] of [
  ["command", "up"],
  ["answer", "down"],
]) {
  test(`a tap whose ${lost} is lost is done exactly once`, async ({ table }) => {
    const { page, wires } = await flakyPlayer(table);
    await halfBuild(page);
    await press(hand(page), "Five of Wands");
    wires.at(-1)[direction] = false;
    await press(page, "Lay the asterism");
    await expect.poll(() => castsBegun(table)).toBe(direction === "up" ? 0 : 1);
    await wires.at(-1).socket.close({ code: 1011 });

    await press(page, "Take it back");
    await expect(hand(page)).toBeVisible();
    await expect(page.locator(".toast")).toHaveCount(0);
    expect(await castsBegun(table)).toBe(1);
  });
}

test("a tap made while offline is plainly not done, and loses nothing", async ({ table }) => {
  const { page } = await flakyPlayer(table);
  await halfBuild(page);
  await press(hand(page), "Five of Wands");
  await table.server.stop();
  await expect(page.getByText("Reconnecting…")).toBeVisible();
  await press(page, "Lay the asterism");
  await expect(page.getByText("Not done")).toBeVisible();
  await table.revive(page);
  expect(await castsBegun(table)).toBe(0);
  await press(page, "Lay the asterism");
  await expect(button(page, "Take it back")).toBeVisible();
});

test.describe(() => {
  test.use({
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    clientDir: async ({}, use) => {
      const copy = scratchFolder();
      cpSync(join(root, "build/client"), copy, { recursive: true });
      await use(copy);
    },
  });

  test("a page left open across an upgrade loads the new client by itself", async ({ table, clientDir }) => {
    const { page } = await flakyPlayer(table);
    await halfBuild(page);
    await table.server.stop();

    const index = readFileSync(join(clientDir, "index.html"), "utf8");
    const [script] = index.match(/assets\/[\w-]+\.js/);
    const newer = `import "../${script}"; document.body.dataset.upgraded = "yes";`;
    writeFileSync(join(clientDir, "assets/main-NEWER.js"), newer);
    writeFileSync(join(clientDir, "index.html"), index.replace(script, "assets/main-NEWER.js"));
    await table.revive();

    await expect(page.locator("body")).toHaveAttribute("data-upgraded", "yes");
    await expectHalfBuilt(page);
  });
});

test("on a LAN's plain HTTP, the DM creates a campaign, copies the invite and plays", async ({ table }) => {
  const dm = await table.browse();
  await dm.goto(`http://laptop.local:${table.server.port}/#host=${table.server.hostKey}`);
  expect(await dm.evaluate(() => isSecureContext)).toBe(false);
  await dm.getByLabel("Campaign name").fill("At Home");
  await press(dm, "Open the table");
  await press(dm, "Copy the link");
  await expect(dm.getByText("Copied.")).toBeVisible();
  const invite = await dm.getByLabel("Invite link").inputValue();
  expect(invite).toContain("laptop.local");

  await visit(dm, "Your seat");
  await dm.getByLabel("Your name").clear();
  await dm.keyboard.press("Control+V");
  await expect(dm.getByLabel("Your name")).toHaveValue(invite);
  await visit(dm, "Table");
  await beginRest(dm, "Long");
  await expect(button(dm, "End the rest")).toBeVisible();

  await visit(dm, "TV view");
  await dm.goto(await dm.getByRole("link", { name: "Open it" }).evaluate(({ href }) => href));
  await expect(dm.getByText("This screen may go to sleep.")).toBeVisible();
});

test("behind a proxy that does not pass WebSockets, the page says so, and recovers once it does", async ({
  table,
}) => {
  await table.found();
  const upstream = { host: "127.0.0.1", port: table.server.port };
  // Like a proxy left at its defaults, this forwards requests without their Upgrade header.
  const proxy = createServer((incoming, outgoing) => {
    const { upgrade: _, connection: __, ...headers } = incoming.headers;
    const forwarded = request(
      { ...upstream, method: incoming.method, path: incoming.url, headers },
      (answer) => answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(forwarded.on("error", () => outgoing.destroy()));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  table.cleanups.push(() => proxy.close());

  const dm = await table.browse();
  await dm.goto(
    `http://127.0.0.1:${proxy.address().port}/c/${table.campaign.id}/#key=${table.campaign.dm.key}`,
  );
  await expect(dm.getByText("something in between does not pass WebSockets")).toBeVisible();
  await checkScreen(dm, "blocked");

  proxy.on("upgrade", ({ url, headers }, browser) => {
    const fields = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    const server = connect(upstream);
    server.write(`GET ${url} HTTP/1.1\r\n${fields.join("")}\r\n`);
    pipeline(browser, server, browser, () => {});
  });
  await expect(button(dm, "All moves")).toBeVisible();
});
