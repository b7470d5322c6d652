// The DM's settings, characters and repairs.
import { button, dialog, hand, lay, press, visit } from "./support/controls.mjs";
import { checkScreen } from "./support/screens.mjs";
import { expect, PHONE, test } from "./support/table.mjs";

test("a change of decks warns first, and if called off shows the setting that still holds", async ({
  table,
}) => {
  const dm = await table.open();
  await table.absentPlayer("Maggie");
  await visit(dm, "Settings");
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
  await dm.getByText("More innate arcana").click();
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
  await checkScreen(dm, "discards");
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

test("the DM mends an absent player's hit dice and hand, undoes that, and hands the character on", async ({
  table,
}) => {
  const dm = await table.open({ spell_decks: "per_caster" });
  const { character } = await table.absentPlayer("Pell", { class: "bard", level: 3 });
  const ada = await table.sit(await table.campaign.join("Ada"));
  const [card] = (await table.dm.catchUp()).hands[character];
  const { deck } = table.dm.view.characters[0];
  await table.dm.do("card.move", { card, from: `hand:${character}`, to: `discard:${deck}` });

  await press(dm, "Discards");
  await press(dialog(dm), "Shuffle them into the pile");
  await press(dm, "Close");
  await expect(dm.getByText("72 in Pell's pile")).toBeVisible();
  await press(dm, "Manage Pell");
  await press(dialog(dm), "Hit dice left, of 3: one less");
  await press(dialog(dm), "Draw one");
  await press(dm, "Close");
  await expect(dm.getByText("71 in Pell's pile")).toBeVisible();
  await press(dm, "Undo");
  await checkScreen(dm, "undo");
  await press(dialog(dm), "Take it back");
  await expect(dm.getByText("72 in Pell's pile")).toBeVisible();

  await press(dm, "Manage Pell");
  await press(dialog(dm), "Open the sheet");
  await expect(dm.getByText("2 of 3", { exact: true })).toBeVisible();
  await press(dm, "Override");
  await checkScreen(dm, "overrides");
  await press(dm, "Close");
  await dm.getByLabel("Played by").selectOption("Ada");
  await expect(hand(ada).getByRole("button")).toHaveCount(6);

  await visit(dm, "Table");
  await press(dm, "New adventure");
  await checkScreen(dm, "new-adventure");
  await press(dialog(dm), "Deal afresh");
  await expect(hand(ada).getByRole("button")).toHaveCount(7);
});

test("the DM fills a gap at the reveal, and Death turns over as a healing spell burns", async ({ table }) => {
  const dm = await table.open();
  const maggie = await table.player(
    "Maggie",
    { class: "druid" },
    { ...PHONE, reducedMotion: "no-preference" },
  );
  const asterism = { focus: "hermit", fulcrum: "death", cathexis: "two-of-cups" };
  await table.dm.do("list.edit", { asterisms: [asterism], spell: "" });
  await table.deal(maggie, Object.values(asterism));
  await lay(maggie, "the miller", ["The Hermit", "Death", "Two of Cups"]);
  await press(dm, "Name the spell");
  await dm.getByLabel("Spell", { exact: true }).fill("cure wounds");
  await checkScreen(dm, "gap");
  await press(dm, "Reveal this spell");

  await maggie.evaluate(() => {
    window.motions = [];
    addEventListener("animationstart", ({ animationName }) => window.motions.push(animationName));
  });
  await press(maggie, "Let it go");
  const burned = maggie.getByRole("region", { name: "The last cast" });
  await expect(burned.getByRole("img", { name: "Death, inverted" })).toBeVisible();
  await expect(burned).toContainText("Cure Wounds");
  await expect
    .poll(() => maggie.evaluate(() => window.motions))
    .toEqual(expect.arrayContaining(["triangle-invert", "triangle-burn", "spell-appear"]));
  expect((await table.campaign.dm.http("GET", "spell-list")).text).toContain(
    "hermit,death,two-of-cups,Cure Wounds",
  );
  await expect(dm.getByRole("region", { name: "The last cast" })).toBeVisible();
  expect(await dm.evaluate(() => document.getAnimations().length), "with reduced motion").toBe(0);
});
