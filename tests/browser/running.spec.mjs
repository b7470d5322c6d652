// The DM's settings, characters and repairs.
import { button, dialog, hand, lay, press, visit } from "./support/controls.mjs";
import { expect, test } from "./support/table.mjs";

test("a change of decks warns first, and if called off shows the setting that still holds", async ({
  table,
}) => {
  const dm = await table.open();
  await table.absentPlayer("Maggie");
  await visit(dm, "Settings");
  const two = dm.getByRole("radio", { name: "Two", exact: true });
  await two.click();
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
  await dm.getByText("More innate arcana").click();
  await press(dm, "Add an arcana for a druid at level 5");
  await press(dialog(dm), "Strength");

  await press(maggie, "Hand");
  await press(maggie, "A card as Strength");
  await lay(maggie, "the goblin", ["Two of Cups", "Five of Wands", "Three of Cups"]);
  await visit(dm, "Table");
  await expect(dm.getByText("as Strength", { exact: true })).toBeVisible();
  await expect(dm.getByRole("heading", { name: "Thorn Whip" })).toBeVisible();
});

test("the DM moves cards, deals again, makes a second character for a seat and retires it", async ({
  table,
}) => {
  const dm = await table.open();
  const maggie = await table.player("Maggie");
  await table.deal(maggie, ["tower", "star"]);
  const cards = hand(maggie).getByRole("button");
  await press(dm, "Manage Maggie");
  await press(dialog(dm), "The Tower");
  await press(dialog(dm), "To the discards");
  await expect(cards).toHaveCount(1);
  await press(dm, "Close");
  await press(dm, "Discards");
  await press(dialog(dm), "The Tower");
  await press(dialog(dm), "To Maggie");
  await expect(button(hand(maggie), "The Tower")).toBeVisible();
  await press(dm, "Close");
  await press(dm, "Manage Maggie");
  await press(dialog(dm), "Deal again");
  await dialog(dm).getByRole("button", { name: "Deal", exact: true }).click();
  await expect(cards).toHaveCount(10);
  await press(dm, "Close");

  await visit(dm, "Characters");
  await press(dm, "New character");
  await dm.getByLabel("Character name").fill("Pell");
  await dm.getByRole("radio", { name: "Bard" }).check();
  await dialog(dm).getByLabel("Played by").selectOption({ label: "Maggie" });
  await press(dm, "Join the party");
  await press(maggie, "Pell");
  await expect(cards).toHaveCount(7);
  await press(maggie, "Sheet");
  await press(maggie, "Retire");
  await press(dialog(maggie), "Retire");
  await visit(dm, "Table");
  await expect(dm.getByText("68 in the pile")).toBeVisible();
});

test("the DM plays in a second tab of the same browser, then hands that seat the table", async ({
  table,
}) => {
  const dm = await table.open();
  const opened = dm.context().waitForEvent("page");
  await dm.getByRole("link", { name: "Open in a new tab" }).click();
  const tab = await opened;
  await tab.getByLabel("Your name").fill("Ada");
  await press(tab, "Take a seat");
  await expect(tab.getByText("Who are you playing?")).toBeVisible();
  await dm.reload();
  await visit(dm, "Invite");
  await press(dm, "Make DM");
  await press(dialog(dm), "Hand over the table");
  await expect(button(tab, "Hide secrets")).toBeVisible();
  await expect(button(dm, "Hide secrets")).toHaveCount(0);
});
