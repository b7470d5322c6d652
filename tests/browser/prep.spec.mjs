import { chronicle } from "./support/chronicle.mjs";
import { button, dialog, move, press, visit } from "./support/controls.mjs";
import { druidsTable } from "./support/druid.mjs";
import { checkScreen } from "./support/screens.mjs";
import { expect, test } from "./support/table.mjs";

async function burnAllLore(table) {
  for (const { page } of (await table.campaign.dm.query("lore.desk")).pages)
    await table.dm.do("lore.remove", { page: page.id });
}

test("prep starts from a spell: its cards are given, and its clue waits in a parcel with a shop", async ({
  table,
}) => {
  const { dm, maggie } = await druidsTable(table, { magic: "both" });
  await burnAllLore(table);
  const asterisms = [{ focus: "hermit", fulcrum: "moon", cathexis: "five-of-wands" }];
  await table.dm.do("list.write_spell", { spell: { name: "Gills", level: 1 } });
  await table.dm.do("list.edit", { asterisms, spell: "Gills" });
  await visit(dm, "Spell list");
  await press(dm.getByRole("group", { name: "Part of the spell list" }), "Spells");
  await dm.getByLabel("Find a spell").fill("Gills");
  await dm.getByRole("list", { name: "Spells" }).getByRole("button", { name: /Gills/ }).click();
  const reach = dm.getByRole("region", { name: "Who could cast it" });
  await expect(reach).toContainText("Maggie is one card away in the hand.");
  await checkScreen(dm, "prep-spell");
  await press(reach, "Give the Moon");
  await expect(reach).toContainText("Maggie can cast it from the hand now.");

  await press(reach, "Make a clue for it");
  await expect(dialog(dm)).toContainText("Gills");
  await press(dialog(dm), "Write it on a page");
  await expect(button(dm, "Pack it in a parcel")).toBeVisible();
  await checkScreen(dm, "prep-clue");
  await press(dm, "Pack it in a parcel");
  await expect(dialog(dm).getByLabel("Gills")).toBeChecked();
  await dialog(dm).getByLabel("Gold").fill("40");
  await press(dialog(dm), "Stock a card");
  await press(dialog(dm), "The Sun");
  await dialog(dm).getByLabel("Price").fill("15");
  await checkScreen(dm, "prep-parcel");
  await press(dialog(dm), "Save");
  await visit(dm, "Prep");
  await expect(dm.getByRole("article", { name: "A clue to Gills" })).toContainText("A shop of 1 card");
  await checkScreen(dm, "prep-page");
  expect((await table.dm.catchUp()).market).toBeNull();

  await visit(dm, "Table");
  await move(dm, "A clue to Gills");
  await expect(button(dm, "Give A clue to Gills to Maggie")).toBeVisible();
  await checkScreen(dm, "prep-table");
  await press(dm, "Give A clue to Gills to Maggie");
  await expect(maggie.getByRole("region", { name: "Hints" })).toContainText("Gills");
  await expect(button(dm, "Give A clue to Gills to Maggie")).toHaveCount(0);
  const { market, purses } = await table.dm.catchUp();
  expect([market.stock, market.prices.sun, purses[maggie.character]]).toEqual([{ sun: 1 }, 15, 40]);
});

test("a villain is shown as an enemy, casts in one tap, and is learned by watching", async ({ table }) => {
  const { dm, maggie } = await druidsTable(table);
  await burnAllLore(table);
  const { decks } = await table.dm.catchUp();
  await table.dm.do("character.create", { name: "Hag", class: "wizard", abilities: {}, hidden: true });
  await visit(dm, "Prep");
  await press(dm, "New villain");
  await press(dialog(dm), "Hag");
  await dialog(dm).getByLabel("Spell 1").fill("Hold Person");
  await checkScreen(dm, "villain-dialog");
  await press(dialog(dm), "Save");
  await expect(dm.getByRole("article", { name: "Hag" })).toContainText("The players see cards only.");

  await visit(dm, "Table");
  await press(dm, "Manage Hag");
  await press(dialog(dm), "Open the sheet");
  await dm.getByLabel("Hidden from the players").click();
  await checkScreen(dm, "villain-shown");
  await press(dialog(dm), "As an enemy");
  await expect(dm.getByRole("dialog")).toHaveCount(0);
  await visit(dm, "Table");
  await press(dm, "Hag casts Hold Person");
  await expect(chronicle(dm)).toContainText("and casts Hold Person");
  await expect(dm.getByRole("heading", { name: "Enemies" })).toBeVisible();
  await expect(button(dm.getByRole("group", { name: "Whom it strikes" }), "Maggie")).toBeVisible();
  await checkScreen(dm, "villain-table");
  const view = await table.dm.catchUp();
  expect(view.decks.table).toEqual(decks.table);

  await table.deal(maggie, Object.values(view.villains[0].spells[0].asterism));
  await expect(maggie.getByRole("region", { name: "Hints" })).toContainText(/Seen cast:.*Hag's spell/);
  await visit(maggie, "Grimoire");
  await press(maggie, "Journal");
  await expect(maggie.getByRole("article", { name: "Hag's spell" })).toContainText("Hag cast it.");
  await expect(maggie.getByRole("main")).not.toContainText("Hold Person");
  await checkScreen(maggie, "villain-journal");
});
