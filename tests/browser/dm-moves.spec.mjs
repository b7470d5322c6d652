import { button, dialog, press } from "./support/controls.mjs";
import { layFor } from "./support/druid.mjs";
import { checkScreen } from "./support/screens.mjs";
import { expect, test } from "./support/table.mjs";

/** All that the DM can press on the stage and below the party, but for the people there. */
const controls = (dm) => dm.locator(":is(.stage, .table-moves) button:visible:not(li *)");

test("the DM's table offers the five controls of the moment, and the rest one step away", async ({
  table,
}) => {
  await table.found({ magic: "both" });
  const maggie = await table.absentPlayer("Maggie", { class: "druid" });
  await table.absentPlayer("Pell", { class: "wizard" });
  await table.absentPlayer("Bram", { class: "fighter" });
  const dm = await table.sit(table.campaign.dm);
  const offers = (...names) => expect(controls(dm)).toHaveText([...names, /^Undo/, "All moves"]);
  await offers("Call a test", "Fight", "Take a rest");
  await checkScreen(dm, "quiet");

  await press(dm, "All moves");
  await expect(dialog(dm).locator(".dialog-body > button > :first-child")).toHaveText([
    "Call a test",
    "Fight",
    "Take a rest",
    "Loot and gold",
    "NPC casts",
    "Contest",
    "NPC test",
    "New adventure",
  ]);
  await checkScreen(dm, "all-moves");
  await press(dm, "Close");

  await press(dm, "Take a rest");
  await checkScreen(dm, "which-rest");
  await press(dm, "Long rest");
  await offers("End the rest");
  await press(dm, "End the rest");

  await table.dm.do("foe.add", { name: "Goblin" });
  await table.dm.do("fight.begin");
  await expect(button(dm, "End the fight")).toBeVisible();
  expect(await controls(dm).count()).toBeLessThanOrEqual(5);
  await table.dm.do("fight.end");
  await press(dm, "Clear the foes");

  await layFor(table, maggie);
  await expect(button(dm, "Reveal to Maggie")).toBeVisible();
  await checkScreen(dm, "pending");
});

test("a table without magic has its own usual moves", async ({ table }) => {
  await table.found({ magic: "off" });
  await table.absentPlayer("Pell");
  const dm = await table.sit(table.campaign.dm);
  await expect(controls(dm)).toHaveText(["Call a test", "Fight", "Contest", /^Undo/, "All moves"]);
});
