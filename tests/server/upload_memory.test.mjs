// Files within the limits on size, shaped to take the most memory when read, must fit a small server.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { Campaign } from "./support/campaign.mjs";
import { Server } from "./support/server.mjs";
import { underWine } from "./support/wine.mjs";

const MOST_MIB = 256;

/** Just under `mib` of a piece, over and over. */
const filled = (piece, mib) => piece.repeat((mib * 1024 * 1024 - 100) / piece.length);

const put = (path, type, body) => (campaign) =>
  campaign.dm.http("PUT", path, { body: body(), headers: { "content-type": type } });
const putList = (type, body) => put("spell-list", type, body);

const uploads = {
  "a spreadsheet of tiny rows": putList("text/csv", () => filled("x\n", 16)),
  "a workbook of tiny cells": putList(
    "application/json",
    () => `{"sheets":[{"rows":[[${filled("0,", 16)}0]]}]}`,
  ),
  "a workbook of empty objects": putList("application/json", () => `[${filled("{},", 16)}{}]`),
  "a book of tiny names": put("catalogue", "application/json", () => `[${filled('"x",', 8)}"x"]`),
  "a compendium of tiny tags": put("catalogue", "text/xml", () => `<a>${filled("<b/>x", 16)}</a>`),
  "an export with an entry of empty objects": async (campaign) => {
    const [header] = (await campaign.dm.http("GET", "export")).text.split("\n");
    const body = `${header}\n{"entry":[${filled("{},", 23)}{}]}\n`;
    return campaign.server.http("POST", "/api/campaigns/import", { key: campaign.server.hostKey, body });
  },
};

const skip = Boolean(process.env.ASTERISM_SANITIZED) || underWine;

for (const [file, upload] of Object.entries(uploads)) {
  test(`${file} is refused by a named limit, within ${MOST_MIB} MiB`, { skip }, async (t) => {
    const server = await Server.start(t);
    assert.match(
      (await upload(await Campaign.create(server))).json.message,
      /\d+ (cells|entries|tags and attributes) at most|at most \d+ values/,
    );
    const peak = readFileSync(`/proc/${server.pid}/status`, "utf8").match(/VmHWM:\s+(\d+)/)[1] / 1024;
    assert(peak < MOST_MIB, `${peak} MiB`);
  });
}
