import { button, dialog, hand, lay, openSettings, press, visit } from "./support/controls.mjs";
import { checkScreen } from "./support/screens.mjs";
import { expect, test } from "./support/table.mjs";

test("a change of decks warns first, and if called off shows the setting that still holds", async ({
  table,
}) => {
  const dm = await table.open();
  await table.absentPlayer("Maggie");
  await visit(dm, "Settings");
  await checkScreen(dm, "settings-folded");
  await expect(dm.getByRole("main").locator("fieldset:visible")).toHaveCount(3);
  await dm.locator("summary", { hasText: "Which cards do casters have?" }).press("Enter");
  const two = dm.getByRole("radio", { name: "Two", exact: true });
  await two.click();
  await checkScreen(dm, "confirm");
  await press(dialog(dm), "Not now");
  await expect(dm.getByRole("radio", { name: "One", exact: true })).toBeChecked();
  await two.click();
  await press(dialog(dm), "Change it");
  await visit(dm, "Table");
  await expect(dm.getByText("146 in the pile")).toBeVisible();
});

test("with two decks, two copies of a card are told apart", async ({ table }) => {
  await table.found({ spell_decks: "two", reveal: "auto" });
  const maggie = await table.player("Maggie", { class: "druid" });
  await table.deal(maggie, []);
  for (const card of ["strength", "five-of-wands", "five-of-wands"]) {
    await table.dm.do("card.move", { card, from: "pile:table", to: `hand:${maggie.character}` });
  }
  const fives = button(hand(maggie), "Five of Wands");
  await expect(fives).toHaveCount(2);
  await fives.first().click();
  await fives.last().click();
  await lay(maggie, "the goblin", ["Strength"]);
  await expect(maggie.getByRole("heading", { name: "Thorn Whip" })).toBeVisible();
});

test("a level's extra innate arcana lets a hand with no fulcrum cast", async ({ table }) => {
  const dm = await table.open();
  const maggie = await table.player("Maggie", { class: "druid", level: 4 });
  await table.deal(maggie, ["two-of-cups", "three-of-cups", "five-of-wands"]);
  await press(maggie, "Sheet");
  await press(maggie, "Level up");
  await dm.getByRole("link", { name: "choose it in the settings" }).click();
  await press(dm, "Add an arcana for a druid at level 5");
  await checkScreen(dm, "card-picker");
  await press(dialog(dm), "Strength");

  await press(maggie, "Hand");
  await press(maggie, "A card as Strength");
  await lay(maggie, "the goblin", ["Two of Cups", "Five of Wands", "Three of Cups"]);
  await visit(dm, "Table");
  await expect(dm.getByText("as Strength", { exact: true })).toBeVisible();
  await expect(dm.getByRole("heading", { name: "Thorn Whip" })).toBeVisible();
});

test("with magic off, no page says a word about spells", async ({ table }) => {
  const dm = await table.open({ magic: "off" });
  const pell = await table.player("Pell");
  for (const page of [dm, pell]) {
    await press(page, "More");
    const titles = await page.locator("nav a, dialog a[href*='#/']").allInnerTexts();
    await press(page, "Close");
    expect(titles.length).toBeGreaterThan(5);
    for (const title of titles) {
      await (title === "Settings" ? openSettings(page) : visit(page, title));
      await expect(page.getByText("One moment…")).toHaveCount(0);
      await expect(page.locator("body")).not.toContainText(/spell|fulcrum|cathexis|caster/i, {
        useInnerText: true,
      });
      if ((await page.getByRole("navigation").count()) === 0) await page.goBack();
    }
  }
});
