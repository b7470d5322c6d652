import { button, dialog, hand, move, press, visit } from "./support/controls.mjs";
import { checkScreen } from "./support/screens.mjs";
import { expect, test } from "./support/table.mjs";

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
  await expect(dm.getByText("61 in the pile")).toBeVisible();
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
  await move(dm, "New adventure");
  await checkScreen(dm, "new-adventure");
  await press(dialog(dm), "Deal afresh");
  await expect(hand(ada).getByRole("button")).toHaveCount(7);
});
