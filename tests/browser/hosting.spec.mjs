// Hosting without a shell.
import { greetings, StandIns } from "../server/support/tunnels.mjs";
import { button, dialog, press } from "./support/controls.mjs";
import { checkScreen } from "./support/screens.mjs";
import { test as base, expect, PHONE } from "./support/table.mjs";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  standIns: ({}, use) => use(new StandIns()),
  serverEnv: ({ standIns }, use) => use(standIns.env),
});

test("the host shares from the invite, a friend joins through the tunnel, and a new address is told", async ({
  table,
  standIns,
}) => {
  standIns.plan("ssh", greetings.ssh("first.lhr.life"));
  const dm = await table.browse();
  await dm.goto(table.server.hostLink);
  await dm.getByLabel("Campaign name").fill("The Sunken Choir");
  await press(dm, "Open the table");
  await expect(button(dm, "Let friends in")).toBeVisible();
  await checkScreen(dm, "invite-unshared");
  await press(dm, "Let friends in");
  await expect(dialog(dm).getByRole("radio", { name: /localhost\.run/ })).toBeChecked();
  await checkScreen(dm, "sharing-choice");
  await press(dm, "Share on the internet");
  await press(dm, "Back to the link");
  await expect(dm.getByLabel("Invite link")).toHaveValue(/^https:\/\/first\.lhr\.life\/c\//);

  const tunnel = await standIns.run();
  const link = await dm.getByLabel("Invite link").inputValue();
  const friend = await table.browse(PHONE);
  await friend.goto(link.replace("https://first.lhr.life", `http://127.0.0.1:${tunnel.port}`));
  await friend.getByLabel("Your name").fill("Mira");
  await press(friend, "Take a seat");
  await expect(friend.getByText("Who are you playing?")).toBeVisible();

  await expect.poll(() => dm.evaluate(() => JSON.stringify(sessionStorage))).toContain("first.lhr.life");
  tunnel.say(greetings.ssh("second.lhr.life")[1]);
  await expect(dm.getByText("has a new address")).toBeVisible();
  await checkScreen(dm, "new-address");
  await dm.getByRole("link", { name: "the new link" }).click();
  await expect(dm.getByLabel("Link for the party")).toHaveValue(/^https:\/\/second\.lhr\.life\//);
  await expect(dm.getByText("has a new address")).toHaveCount(0);
});

test("This server restores a downloaded backup, gives the DM's seat back, and stops", async ({ table }) => {
  await table.found();
  const host = await table.browse();
  await host.goto(`${table.server.url}server`);
  await host.getByLabel("Host link").fill(table.server.hostLink);
  await checkScreen(host, "server-locked");
  await press(host, "Unlock");
  await press(host, "Share on the internet");
  await expect(host.getByText("cloudflared is not installed")).toBeVisible();
  await checkScreen(host, "this-server");
  await press(host, "Choose another way");

  const downloading = host.waitForEvent("download");
  await host.getByRole("link", { name: "Download a backup" }).click();
  const backup = await (await downloading).path();
  await table.dm.do("campaign.rename", { name: "A Mistake" });
  await host.locator("input[type=file]").setInputFiles(backup);
  await press(dialog(host), "Restore it");
  await expect(host.getByText("Restored 1 campaign")).toBeVisible();

  await press(host, "New DM link for The Sunken Choir");
  await checkScreen(host, "dm-link");
  await host.getByRole("link", { name: "Run the table here" }).click();
  await expect(button(host, "Hide secrets")).toBeVisible();

  await host.goto(table.server.url);
  await host.getByRole("link", { name: "This server" }).click();
  await press(host, "Stop the server");
  const stopping = host.waitForRequest(/host\/stop$/);
  await press(dialog(host), "Stop it");
  // With no body at all, cloudflared may send it on chunked.
  expect((await stopping).postData()).toBe("{}");
  await expect(host.getByText("The server has stopped")).toBeVisible();
  expect(await table.server.ended()).toBe(0);
});
