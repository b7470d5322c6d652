// What Chromium fetches for a player's first visit, from the invite to a hand of cards, and for the next.
import assert from "node:assert/strict";
import { extname } from "node:path";
import { chromium } from "playwright-core";
import { asterism, Campaign } from "../contenders/asterism.mjs";
import { printTable, target } from "../support/figures.mjs";

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Every response that crosses the network during `visit`: `{path, headers, bytes}`, with its head counted. */
async function traffic(page, visit) {
  const session = await page.context().newCDPSession(page);
  const responses = new Map();
  session.on("Network.responseReceived", ({ requestId, response: { url, headers } }) => {
    responses.set(requestId, { path: new URL(url).pathname, headers, bytes: 0 });
  });
  session.on("Network.loadingFinished", ({ requestId, encodedDataLength }) => {
    if (responses.has(requestId)) responses.get(requestId).bytes = encodedDataLength;
  });
  await session.send("Network.enable");
  await visit();
  await page.getByRole("group", { name: /\d+ of \d+ cards/ }).waitFor();
  await page.evaluate(() => document.fonts.ready);
  await page.waitForLoadState("networkidle");
  await session.detach();
  return [...responses.values()].filter(({ bytes }) => bytes > 0);
}

function kilobytes(responses, ...extensions) {
  const wanted = responses.filter(
    ({ path }) => extensions.length === 0 || extensions.includes(extname(path)),
  );
  return wanted.reduce((sum, { bytes }) => sum + bytes, 0) / 1000;
}

export async function client() {
  const server = await asterism.start();
  const campaign = await new Campaign(server).found();
  // Under a name other than localhost, Chromium asks for gzip alone, as it does on a LAN.
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
    args: ["--host-resolver-rules=MAP laptop.local 127.0.0.1"],
  });
  const page = await browser.newPage(PHONE);
  page.setDefaultTimeout(120_000);
  const address = `http://laptop.local:${server.port}/c/${campaign.id}/`;
  const first = await traffic(page, async () => {
    await page.goto(`${address}#invite=${campaign.invite}`);
    await page.getByLabel("Your name").fill("Maggie");
    await page.getByRole("button", { name: "Take a seat" }).click();
    await page.getByLabel("Character name").fill("Maggie");
    await page.getByRole("radio", { name: "Druid" }).check();
    await page.getByRole("button", { name: "Join the party" }).click();
  });
  const second = await traffic(page, () => page.reload());
  await browser.close();
  await server.stop();

  for (const { path, headers } of first.filter(({ path }) => path.startsWith("/assets/"))) {
    assert.match(headers["Cache-Control"], /immutable/, path);
    assert(path.endsWith(".woff2") || headers["Content-Encoding"], `${path} is not compressed`);
    assert.doesNotMatch(path, /Console|workbook/, "a player was sent the DM's tools");
  }
  const row = (visit, responses) => ({
    "": visit,
    requests: responses.length,
    "KB in all": kilobytes(responses),
    "scripts and deck": kilobytes(responses, ".js"),
    styles: kilobytes(responses, ".css"),
    fonts: kilobytes(responses, ".woff2"),
  });
  printTable("A player's page", [row("first visit", first), row("next visit", second)]);
  return [target("KB for a player's first load", [kilobytes(first)], { atMost: 250 })];
}
