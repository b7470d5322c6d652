// The fixture of every browser test: the real binary, and a browser context for each person.
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { Campaign, give } from "../../server/support/campaign.mjs";
import { root, Server } from "../../server/support/server.mjs";

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
/** What the browser's own bars leave of that phone. */
export const SHORT_PHONE = { ...PHONE, viewport: { width: 390, height: 664 } };
export const DESKTOP = { viewport: { width: 1440, height: 900 } };

/** What a browser itself logs when a request is refused or the server is down, as tests arrange. */
const EXPECTED_NOISE =
  /Failed to load resource|WebSocket connection to|can.t establish a connection|was interrupted while/;

class Table {
  faults = [];
  contexts = [];

  constructor(browser, server, cleanups) {
    Object.assign(this, { browser, server, cleanups });
  }

  /** A blank page in a browser of its own. Any script error or CSP violation in it fails the test. */
  async browse(device = DESKTOP) {
    const context = await this.browser.newContext({ reducedMotion: "reduce", ...device });
    this.contexts.push(context);
    const note = (fault) => EXPECTED_NOISE.test(fault) || this.faults.push(fault);
    context.on("weberror", (error) => note(error.error().stack));
    context.on("console", (message) => message.type() === "error" && note(message.text()));
    return context.newPage();
  }

  /** Makes a campaign over HTTP. `this.dm` is then a DM's socket, for setting a scene. */
  async found(settings, name = "The Sunken Choir") {
    this.campaign = await Campaign.create(this.server, settings, name);
    this.dm = await this.campaign.dm.connect();
  }

  /** Opens a seat's personal link. */
  async sit(seat, device) {
    const page = await this.browse(device);
    await page.goto(`${this.server.url}c/${this.campaign.id}/#key=${seat.key}`);
    await expect(page.getByRole("navigation")).toBeVisible();
    return page;
  }

  /** The DM's page in a new campaign. */
  async open(settings, device = DESKTOP) {
    await this.found(settings);
    return this.sit(this.campaign.dm, device);
  }

  /** A seat with a character (its id is `character`) and no page. `sheet` is as for `character.create`. */
  async absentPlayer(name, sheet) {
    const seat = await this.campaign.addCaster(name, sheet);
    await seat.client.close();
    return seat;
  }

  /** A player's page, which also carries their `seat` and their `character`'s id. */
  async player(name, sheet, device = PHONE) {
    const seat = await this.absentPlayer(name, sheet);
    return Object.assign(await this.sit(seat, device), { seat, character: seat.character });
  }

  /** Makes a player's hand exactly these cards. */
  async deal({ character }, cards) {
    const { hands } = await this.dm.catchUp();
    for (const card of hands[character].filter((held) => !cards.includes(held))) {
      await this.dm.do("card.move", { card, from: `hand:${character}`, to: "pile:table" });
    }
    await give(this.dm, character, cards);
  }

  /** Kills the server with SIGKILL, starts it on the same port, and waits until `pages` are back. */
  async crash(...pages) {
    await this.server.stop("SIGKILL");
    for (const page of pages) await expect(page.getByText("Reconnecting…")).toBeAttached();
    await this.revive(...pages);
  }

  async revive(...pages) {
    await this.server.start(this.server.port);
    if (this.campaign) this.dm = await this.campaign.dm.connect();
    for (const page of pages) await expect(page.getByText("Reconnecting…")).not.toBeAttached();
  }
}

export const test = base.extend({
  /** The client to serve. A test that changes it overrides this with a copy. A package serves its own. */
  clientDir: [process.env.ASTERISM_PACKAGED ? "" : join(root, "build/client"), { option: true }],

  serverEnv: [{}, { option: true }],

  table: async ({ browser, clientDir, serverEnv }, use, { title }) => {
    const cleanups = [];
    const flags = [...(clientDir ? ["--client-dir", clientDir] : []), "--rate-limit", "0"];
    // A package is linked statically, so it keeps its own chance.
    const seed = !process.env.ASTERISM_PACKAGED && `${process.env.SEED ?? ""} ${title}`;
    const server = await Server.start(
      { after: (step) => cleanups.push(step) },
      { flags, env: serverEnv, seed },
    );
    const table = new Table(browser, server, cleanups);
    await use(table);
    for (const context of table.contexts) await context.close();
    for (const step of cleanups) await step();
    expect(table.faults).toEqual([]);
  },
});
