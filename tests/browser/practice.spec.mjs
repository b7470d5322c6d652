import { beginRest, button, hand, lay, press, rule } from "./support/controls.mjs";
import { THORN_WHIP } from "./support/druid.mjs";
import { checkScreen, inSight, snapshot } from "./support/screens.mjs";
import { expect, SHORT_PHONE, test } from "./support/table.mjs";

test("the practice table leads one person through a cast, a cancel, a rest and a test", async ({ table }) => {
  const page = await table.browse(SHORT_PHONE);
  await page.goto(table.server.hostLink);
  await press(page, "Try a practice table");
  const maggie = page.frameLocator("[title*=Maggie]");
  const dm = page.frameLocator("[title*=DM]");
  const target = maggie.getByLabel("Target", { exact: true });

  async function step(number, ...pointedAt) {
    await expect(page.getByText(`Step ${number} of`)).toBeVisible();
    await inSight(...pointedAt);
    await snapshot(page, `practice-${number}`);
  }

  await step(1, target, hand(maggie));
  await lay(maggie, "the goblin", THORN_WHIP);
  await step(2, button(dm, "Reveal to Maggie"));
  await rule(dm, "Void");
  await step(1, target);
  await lay(maggie, "the goblin", THORN_WHIP);
  await step(2);
  await checkScreen(page, "practice");

  await press(page, "See Maggie");
  await expect(button(maggie, "Take it back")).toBeVisible();
  await page.getByRole("link", { name: "Leave" }).click();
  await press(page, "Try a practice table");
  await step(2);
  await press(dm, "Reveal to Maggie");
  await step(3, button(maggie, "Let it go"));
  await press(maggie, "Let it go");
  await step(4, button(maggie, "Aim at Brother Oswin"), hand(maggie));
  await lay(maggie, "Brother Oswin", ["The High Priestess", "The Star", "Two of Swords"]);
  await press(dm, "Reveal to Maggie");
  await step(6, button(maggie, "Choke it back"));
  await press(maggie, "Choke it back");
  const failed = button(maggie, "Channel it");
  await expect
    .poll(async () => (await failed.isVisible()) || page.getByText("Step 7 of").isVisible())
    .toBe(true);
  if (await failed.isVisible()) {
    await press(maggie, "Channel it");
    await press(maggie, "Make the check");
  }
  await step(7, button(dm, "Take a rest"));
  await beginRest(dm, "Short");
  await step(8, button(maggie, "Refill"));
  await press(maggie, "Refill");
  await step(9, button(dm, "End the rest"));
  await press(dm, "End the rest");
  await press(maggie, "Tests");
  await press(maggie, "Wisdom");
  await press(maggie, "Draw");
  await expect(page.getByText("That is the game")).toBeVisible();

  await press(page, "Again");
  await step(1, target);
  await press(page, "Skip");
  await expect(page.getByText("Step 4 of")).toBeVisible();
  await page.getByRole("link", { name: "Leave" }).click();
  await expect(page.getByRole("list", { name: "Your campaigns" }).getByRole("listitem")).toHaveCount(1);
});
