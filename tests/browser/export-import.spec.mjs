// The campaign belongs to its DM: export, import and delete.
import { button, dialog, hand, openSettings, press } from "./support/controls.mjs";
import { choose, downloadFrom, fileOf } from "./support/files.mjs";
import { checkScreen } from "./support/screens.mjs";
import { expect, test } from "./support/table.mjs";

test("a campaign is exported, deleted for good, and imported again from the home page", async ({ table }) => {
  const dm = await table.open();
  const maggie = await table.player("Maggie", { class: "druid" });
  await table.deal(maggie, ["hermit", "strength", "five-of-wands"]);
  await openSettings(dm);
  const section = dm.getByRole("group", { name: "How do I keep or move this campaign?" });
  const file = await downloadFrom(section.getByRole("link", { name: "Export the campaign" }));
  expect(file.name).toBe("The Sunken Choir.asterism.jsonl");
  await checkScreen(dm, "ownership");

  await press(dm, "Delete the campaign");
  await expect(button(dialog(dm), "Delete for good")).toBeDisabled();
  await dm.getByLabel("Type “delete” to go ahead").fill("delete");
  await checkScreen(dm, "ownership-delete");
  await press(dialog(dm), "Delete for good");
  await expect(dm).toHaveURL(table.server.url);
  await expect(maggie.getByText(/deleted/)).toBeVisible();
  expect((await table.campaign.dm.http("GET", "export")).status).toBe(404);

  await dm.goto(table.server.hostLink);
  await choose(button(dm, "Import a campaign"), fileOf(file.name, file.buffer.subarray(0, -200)));
  await expect(dm.getByRole("alert")).toContainText(/damaged|cut short/);
  await expect(dm.getByRole("list", { name: "Your campaigns" }).getByRole("listitem")).toHaveCount(0);
  await checkScreen(dm, "ownership-import");

  await choose(button(dm, "Import a campaign"), file);
  await expect(dm.getByRole("navigation")).toBeVisible();
  expect(dm.url()).not.toContain(table.campaign.id);
  const link = await dm.getByLabel("Link for the party").inputValue();
  await checkScreen(dm, "imported");
  await maggie.goto(link);
  await press(maggie, "Maggie");
  await press(dm, "Admit Maggie");
  await expect(hand(maggie).getByRole("button")).toHaveCount(3);
});
