import { button, hand, lay, press } from "./support/controls.mjs";
import { THORN_WHIP } from "./support/druid.mjs";
import { checkScreen } from "./support/screens.mjs";
import { expect, PHONE, test } from "./support/table.mjs";

test("the practice table leads one person through a cast, a cancel, a rest and a test", async ({ table }) => {
  const page = await table.browse();
  await page.goto(table.server.hostLink);
  await press(page, "Try a practice table");
  const maggie = page.frameLocator("[title*=Maggie]");
  const dm = page.frameLocator("[title*=DM]");

  await lay(maggie, "the goblin", THORN_WHIP);
  await expect(page.getByText("Step 2 of")).toBeVisible();
  await checkScreen(page, "practice");
  await press(dm, "Reveal to Maggie");
  await press(maggie, "Let it go");
  await lay(maggie, "Brother Oswin", ["The High Priestess", "The Star", "Two of Swords"]);
  await press(dm, "Reveal to Maggie");
  await press(maggie, "Choke it back");
  await expect(button(maggie, "Channel it").or(hand(maggie))).toBeVisible();
  if (await button(maggie, "Channel it").isVisible()) {
    await press(maggie, "Channel it");
    await press(maggie, "Make the check");
  }
  await expect(page.getByText("Step 7 of")).toBeVisible();
  await press(dm, "Short rest");
  await press(maggie, "Refill");
  await expect(page.getByText("Step 9 of")).toBeVisible();
  await press(dm, "End the rest");
  await press(maggie, "Tests");
  await press(maggie, "Wisdom");
  await press(maggie, "Draw");
  await expect(page.getByText("That is the game")).toBeVisible();

  await page.setViewportSize(PHONE.viewport);
  await press(page, "The DM's table");
  await expect(button(dm, "Long rest")).toBeVisible();
  await checkScreen(page, "practice-phone");
});
