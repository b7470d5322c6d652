import { button, hand, lay, press, rule, visit } from "./support/controls.mjs";
import { THORN_WHIP } from "./support/druid.mjs";
import { checkScreen, inSight, snapshot } from "./support/screens.mjs";
import { expect, SHORT_PHONE, test } from "./support/table.mjs";

test("the practice table leads one person through a cast, a loan, a fight, a rest and a test", async ({
  table,
}) => {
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
  await lay(maggie, "Ogre", THORN_WHIP);
  await step(2, button(dm, "Reveal to Maggie"));
  await rule(dm, "Void");
  await step(1, target);
  await lay(maggie, "Ogre", THORN_WHIP);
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
  await step(4, button(maggie, "Resolve it"));
  await press(maggie, "Resolve it");
  await step(5, button(maggie, "Aim at Ogre"), button(maggie, "Ask a friend for a fulcrum"));
  await press(maggie, "Aim at Ogre");
  await press(maggie, "Ask a friend for a fulcrum");
  await expect(maggie.getByText("lent by Brother Oswin")).toBeVisible();
  await step(6, hand(maggie));
  for (const card of ["The High Priestess", "Two of Cups"]) await press(hand(maggie), card);
  await press(maggie, "Lay the asterism");
  await step(7, button(dm, "Reveal to Maggie"));
  await press(dm, "Reveal to Maggie");
  await step(8, button(maggie, "Choke it back"));
  await press(maggie, "Choke it back");
  const failed = button(maggie, "Channel it");
  await expect
    .poll(async () => (await failed.isVisible()) || page.getByText("Step 9 of").isVisible())
    .toBe(true);
  if (await failed.isVisible()) {
    await press(maggie, "Channel it");
    await press(maggie, "Make the check");
  }
  await step(9, button(dm, "Roll initiative"));
  await press(dm, "Roll initiative");
  await step(10, button(maggie, "Gather"));
  await press(maggie, "Gather");
  await step(11, button(dm, "Take a rest"));
  await press(dm, "Take a rest");
  await press(dm, "Short rest");
  await step(12, button(maggie, "Refill"));
  await hand(maggie).getByRole("button").first().click();
  await press(maggie, "Refill");
  await press(maggie, "Discard and draw");
  await step(13, button(dm, "End the rest"));
  await press(dm, "End the rest");
  await step(14, button(maggie, "Tests"));
  await press(maggie, "Tests");
  await press(maggie, "Wisdom");
  await press(maggie, "Draw");
  await expect(page.getByText("That is the game")).toBeVisible();

  await visit(maggie, "Chronicle");
  const chronicle = maggie.getByRole("list", { name: "Chronicle" });
  await expect(chronicle).toContainText("Maggie gathers");
  await expect(chronicle).not.toContainText("The DM moves");

  await press(page, "Again");
  await step(1, target);
  await press(page, "Skip");
  await expect(page.getByText("Step 5 of")).toBeVisible();
  await page.getByRole("link", { name: "Leave" }).click();
  await expect(page.getByRole("list", { name: "Your campaigns" }).getByRole("listitem")).toHaveCount(1);
});
