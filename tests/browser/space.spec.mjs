// A player who writes too much, as the DM meets it.
import { writeUntilRefused } from "../server/support/notes.mjs";
import { checkScreen } from "./support/screens.mjs";
import { expect, test } from "./support/table.mjs";

test("the DM is told of a seat that has used its share, and frees its space", async ({ table }) => {
  table.server.flags.push("--campaign-mib", "2");
  await table.server.restart();
  await table.found();
  const mal = await table.campaign.addCaster("Mal");
  await mal.client.do("chat.say", { text: "Read my novel" });
  await writeUntilRefused(mal);
  const dm = await table.sit(table.campaign.dm);
  await expect(dm.getByText("Read my novel", { exact: true })).toBeVisible();

  const warning = dm.getByRole("alert").filter({ hasText: "Mal has written too much to play on." });
  await warning.getByRole("button", { name: "Free space" }).click();
  const dialog = dm.getByRole("dialog", { name: "Free space" });
  await dialog.getByRole("checkbox", { name: /^Mal/ }).check();
  await checkScreen(dm, "free-space");
  await dialog.getByRole("button", { name: /^Free \d+ KiB/ }).click();
  await dm.getByRole("button", { name: "Erase", exact: true }).click();

  await expect(dialog).toHaveCount(0);
  await expect(warning).toHaveCount(0);
  await (await mal.connect()).do("chat.say", { text: "A short story, then" });
  await expect(dm.getByText("A short story, then", { exact: true })).toBeVisible();
  await expect(dm.getByText("Read my novel", { exact: true })).toHaveCount(0);
});
