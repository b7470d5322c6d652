// What Chromium fetches for a player's first visit, from the invite to a hand of cards, and for the next;
// and how long a slow phone waits for the invite.
import assert from "node:assert/strict";
import { extname } from "node:path";
import { chromium } from "playwright-core";
import { asterism, Campaign } from "../contenders/asterism.mjs";
import { median, printTable, target } from "../support/figures.mjs";
import { unpinned } from "../support/program.mjs";

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const ROUND_TRIP_MS = 150;
const BYTES_A_SECOND = 1_600_000 / 8;
const CPU_SLOWDOWN = 4;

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

/** Runs in the page: notes when the field for a name is first painted. */
function watchForTheField() {
  window.usable = new Promise((resolve) => {
    const watch = new MutationObserver(() => {
      if (!document.querySelector("form input")) return;
      watch.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    });
    watch.observe(document, { childList: true, subtree: true });
  });
}

/** The floor counts only the bytes that had come by then, so a font that is still on its way does not raise it. */
async function openSlowly(browser, invite) {
  const page = await browser.newPage(PHONE);
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: ROUND_TRIP_MS,
    downloadThroughput: BYTES_A_SECOND,
    uploadThroughput: BYTES_A_SECOND,
  });
  await session.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await page.addInitScript(watchForTheField);
  await page.goto(invite, { waitUntil: "commit" });
  const { ms, sizes } = await page.evaluate(async () => {
    const ms = await window.usable;
    const come = performance.getEntries().filter(({ responseEnd }) => responseEnd > 0 && responseEnd <= ms);
    return { ms, sizes: come.map(({ transferSize }) => transferSize) };
  });
  await page.close();
  const bytes = sizes.reduce((sum, size) => sum + size, 0);
  const floor = 4 * ROUND_TRIP_MS + (1000 * bytes) / BYTES_A_SECOND;
  return {
    "ms until usable": ms,
    requests: sizes.length,
    KB: bytes / 1000,
    "floor, ms": floor,
    "times the floor": ms / floor,
  };
}

export async function client({ rounds }) {
  const server = await asterism.start();
  const campaign = await new Campaign(server).found();
  // Under a name other than localhost, Chromium asks for gzip alone, as it does on a LAN.
  const options = {
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
    args: ["--host-resolver-rules=MAP laptop.local 127.0.0.1"],
  };
  // Its throttle spins, so on one core with the browser's other threads a page would get far less than a quarter.
  const browser = await unpinned(() => chromium.launch(options));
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
  await page.close();
  const slow = [];
  while (slow.length < rounds) slow.push(await openSlowly(browser, `${address}#invite=${campaign.invite}`));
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
  const column = (name) => slow.map((round) => round[name]);
  const medians = Object.keys(slow[0]).map((name) => [name, median(column(name))]);
  printTable("An invite on a slow phone", [Object.fromEntries(medians)]);
  return [
    target("KB for a player's first load", [kilobytes(first)], { atMost: 250 }),
    target("requests from an invite to a hand", [first.length], { atMost: 15 }),
    target("requests for the next visit, besides the socket", [second.length], { atMost: 1 }),
    target("an invite on a slow phone, times the floor", column("times the floor"), {
      atMost: 1.6,
      goal: 1.3,
    }),
  ];
}
