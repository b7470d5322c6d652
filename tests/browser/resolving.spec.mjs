import { chronicle } from "./support/chronicle.mjs";
import { button, dialog, hand, move, press, visit } from "./support/controls.mjs";
import { CARDS, druidsTable, layFor, THORN_WHIP } from "./support/druid.mjs";
import { checkScreen, inSight } from "./support/screens.mjs";
import { expect, SHORT_PHONE, test } from "./support/table.mjs";

const unrolled = (page) => page.getByRole("region", { name: "A spell to resolve" });
const result = (page) => page.getByRole("region", { name: "What the spell did" });

async function reveal(table, spell) {
  await expect.poll(async () => (await table.dm.catchUp()).casts.length).toBe(1);
  await table.dm.do("cast.reveal", { cast: (await table.dm.catchUp()).casts[0].id, spell });
}

test("a spell is aimed by tapping, resolved in a tap across a restart, and changed by the DM", async ({
  table,
}) => {
  const { dm, maggie } = await druidsTable(table, {}, SHORT_PHONE);
  const oswin = await table.player("Oswin", { class: "cleric" }, SHORT_PHONE);
  await table.dm.do("foe.add", { monster: "Goblin", count: 3, hp: 100 });
  await press(maggie, "Aim at Goblin 1");
  await press(maggie, "Aim at Goblin 2");
  for (const card of THORN_WHIP) await press(hand(maggie), card);
  await press(maggie, "Lay the asterism");
  await reveal(table, "Fireball");
  await expect(maggie.getByText(/Dexterity save, DC \d+, 8d6 fire, half on a save/)).toBeVisible();
  await checkScreen(maggie, "resolving-reveal");
  await press(maggie, "Let it go");
  await inSight(button(maggie, "Resolve it"), button(dm, "Resolve Maggie's Fireball"));

  await table.crash(dm, maggie, oswin);
  await maggie.reload();
  await press(unrolled(maggie), "Oswin");
  await checkScreen(maggie, "resolving-ready");
  await visit(oswin, "Table");
  await oswin.evaluate(() => scrollTo(0, 9999));
  await press(maggie, "Resolve it");
  await inSight(button(oswin, "Make Oswin's Dexterity save"));
  await expect(result(maggie)).toContainText(/Goblin (1 and )?2: (saved|failed the save), \d+ damage/);
  await expect(oswin).toHaveTitle(/Your move/);
  await checkScreen(oswin, "resolving-save");
  await press(oswin, "Make Oswin's Dexterity save");
  await expect(oswin.locator(".toasts")).toContainText(/Oswin: (saved|failed the save)/);
  await expect(result(maggie)).toContainText(/Oswin: (saved|failed the save) \(-?\d+\), \d+ damage/);
  await checkScreen(maggie, "resolving-result");
  await checkScreen(dm, "resolving-dm");

  await press(dm, "Change the result for Goblin 1");
  await dialog(dm).getByLabel("Amount").fill("3");
  await checkScreen(dm, "resolving-change");
  await press(dialog(dm), "Change it");
  await expect(result(maggie)).toContainText(/Goblin 1[^:]*: [a-z ]+, 3 damage/);
  const [first, second, third] = (await table.dm.catchUp()).foes.map(({ hp }) => hp);
  expect([first, second < 100, third]).toEqual([97, true, 100]);
});

test("real dice are typed, a lasting spell strikes again, and the next reveal warns of it", async ({
  table,
}) => {
  const { dm, maggie } = await druidsTable(table, { checks: "table" });
  await layFor(table, maggie);
  await reveal(table, "Flame Blade");
  await press(maggie, "Let it go");
  await maggie.getByLabel("d20 to hit").fill("20");
  await maggie.getByLabel("Total of 3d6 fire").fill("21");
  await checkScreen(maggie, "resolving-real-dice");
  await press(maggie, "Resolve it");
  await expect(chronicle(dm)).toContainText("a critical hit, 21 fire damage");

  await press(maggie, "Maggie's Flame Blade again");
  await press(dialog(maggie), "Resolve it");
  await expect(chronicle(dm)).toContainText("Maggie's Flame Blade, again.");

  await table.deal(maggie, CARDS);
  await layFor(table, maggie);
  await reveal(table, "Bless");
  await expect(maggie.getByText("letting it go ends Flame Blade")).toBeVisible();
  await move(dm, "Maggie's Flame Blade again");
  await expect(button(dialog(dm), "Resolve it")).toBeVisible();
});

test("the DM gives homebrew its numbers, and a roll is repeated in a tap", async ({ table }) => {
  const { dm, maggie } = await druidsTable(table);
  await dm.getByPlaceholder(/roll/).fill("/r 4d6dl1 Strength");
  await dm.keyboard.press("Enter");
  await expect(chronicle(dm).locator("s")).toHaveCount(1);
  await press(chronicle(dm), "Again");
  await expect(chronicle(dm).locator("s")).toHaveCount(2);
  await checkScreen(dm, "dice-again");

  await visit(dm, "Spell list");
  await press(dm.getByRole("group", { name: "Part of the spell list" }), "Spells");
  await press(dm, "Write a spell");
  await dialog(dm).getByLabel("Name", { exact: true }).fill("Rain of Frogs");
  await dialog(dm).getByLabel("Let the table roll for it").check();
  await dialog(dm).getByLabel("Save", { exact: true }).selectOption("Constitution");
  await dialog(dm).getByLabel("Damage dice").fill("2D6+mod poison");
  await checkScreen(dm, "spell-numbers");
  await press(dialog(dm), "Save");
  await expect(dm.getByRole("dialog")).toHaveCount(0);
  await layFor(table, maggie);
  await reveal(table, "Rain of Frogs");
  await expect(maggie.getByText(/Constitution save, DC \d+, 2d6 \+ \d poison, none on a save/)).toBeVisible();
});
