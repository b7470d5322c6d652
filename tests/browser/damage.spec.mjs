// Trouble with the server's disk, as the host, the DM and a player meet it.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { flipBit } from "../server/support/database.mjs";
import { checkScreen } from "./support/screens.mjs";
import { expect, test } from "./support/table.mjs";

async function asHost(table) {
  const page = await table.browse();
  await page.goto(`${table.server.url}#host=${table.server.hostKey}`);
  return page;
}

async function spoil(table, words) {
  await table.server.stop();
  flipBit(table.server, words);
  await table.server.start(table.server.port);
}

test("an unreadable campaign says so and stops trying, and its host brings it back", async ({ table }) => {
  await table.found();
  const ada = await table.player("Ada");
  await table.dm.do("chat.say", { text: "Beware the ford" });
  await table.dm.do("chat.say", { text: "Too late" });
  await ada.clock.install();
  await spoil(table, "Beware the ford");
  await expect(ada.getByRole("heading", { name: "This campaign cannot be read" })).toBeVisible();
  let sockets = 0;
  ada.on("websocket", () => sockets++);
  await ada.clock.runFor(60_000);

  const host = await asHost(table);
  const panel = host.getByRole("region", { name: "The Sunken Choir is damaged" });
  await expect(panel.getByRole("button", { name: /last good step.*Loses 2 steps/ })).toBeVisible();
  await checkScreen(host, "damaged-campaign");
  const download = host.waitForEvent("download");
  await panel.getByRole("link", { name: "Export what can be saved" }).click();
  expect(readFileSync(await (await download).path(), "utf8")).toContain("Beware the ford");
  await panel.getByRole("button", { name: /from a backup.*Nothing is lost/ }).click();
  await expect(panel).toHaveCount(0);

  expect(sockets).toBe(0);
  await ada.reload();
  await expect(ada.getByRole("navigation")).toBeVisible();
});

test("the DM is told of old damage, and with no backup the host goes back, once warned", async ({
  table,
}) => {
  const dm = await table.open();
  await table.dm.do("chat.say", { text: "Beware the ford" });
  for (let line = 0; line < 25; line++) await table.dm.do("chat.say", { text: `Line ${line}` });
  await spoil(table, "Beware the ford");
  await table.server.ask("POST", "/api/storage/backup", { key: table.server.hostKey });
  rmSync(join(table.server.data, "backups"), { recursive: true });
  await dm.reload();
  await expect(dm.getByText("Part of this campaign is damaged")).toBeVisible();
  await checkScreen(dm, "damage-warning");

  const host = await asHost(table);
  await host.getByRole("button", { name: /last good step/ }).click();
  await expect(host.getByRole("dialog")).toContainText("takes back 26 steps");
  await host.getByRole("button", { name: "Go back", exact: true }).click();
  await expect(host.getByText("is damaged")).toHaveCount(0);
  await dm.reload();
  await expect(dm.getByRole("navigation")).toBeVisible();
  await expect(dm.getByText(/damaged|Line 24/)).toHaveCount(0);
});

test("a failed backup is told to the DM and the host, until one succeeds", async ({ table }) => {
  await table.found();
  const backups = join(table.server.data, "backups");
  rmSync(backups, { recursive: true, force: true });
  writeFileSync(backups, "in the way");
  await table.server.ask("POST", "/api/storage/backup", { key: table.server.hostKey });
  const dm = await table.sit(table.campaign.dm);
  await expect(dm.getByText("last backup failed")).toBeVisible();

  const host = await asHost(table);
  await expect(host.getByText(/Cannot make the folder/)).toBeVisible();
  await checkScreen(host, "failed-backup");
  rmSync(backups);
  await host.getByRole("button", { name: "Back up now" }).click();
  await expect(host.getByText("The last backup failed")).toHaveCount(0);
});
