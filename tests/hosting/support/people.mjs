// The fixtures of every hosting test, and what people do in them.
import { test as base, expect } from "@playwright/test";
import { beginRest, button, press } from "../../browser/support/controls.mjs";
import { create } from "./sites.mjs";

export { expect };

export const test = base.extend({
  /** Stops servers and proxies when the test ends, as node:test's context does. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  scope: async ({}, use) => {
    const steps = [];
    await use({ after: (step) => steps.unshift(step) });
    for (const step of steps) await step();
  },

  /** Gives a page in a browser of its own. It lists its `sockets`; a script error or a 404 fails the test. */
  browse: async ({ browser, scope }, use) => {
    const faults = [];
    await use(async () => {
      const context = await browser.newContext({ ignoreHTTPSErrors: true, reducedMotion: "reduce" });
      scope.after(() => context.close());
      const page = Object.assign(await context.newPage(), { sockets: [] });
      page.on("websocket", (socket) => page.sockets.push(socket));
      page.on("pageerror", (error) => faults.push(error.stack));
      page.on("response", (answer) => answer.status() === 404 && faults.push(`404: ${answer.url()}`));
      return page;
    });
    expect(faults).toEqual([]);
  },
});

/** Makes a campaign and opens its DM's link. Gives the campaign's id. */
export async function sitAsDm(page, site) {
  const { campaign, key } = await create(site);
  await page.goto(`${site.url}c/${campaign}/#key=${key}`);
  return campaign;
}

/** The least that shows commands and their answers getting through. */
export async function rest(dm) {
  await beginRest(dm, "Long");
  await press(dm, "End the rest");
  await expect(button(dm, "All moves")).toBeVisible();
}
