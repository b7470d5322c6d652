import { chronicle } from "./support/chronicle.mjs";
import { button, dialog, move, press, summons, visit } from "./support/controls.mjs";
import { checkScreen, inSight } from "./support/screens.mjs";
import { DESKTOP, expect, SHORT_PHONE, test } from "./support/table.mjs";

const ROUNDS_IN_DAY = 14_400;

const order = (page) => page.getByRole("list", { name: "Order of turns" });
const row = (page, name) => order(page).getByRole("listitem").filter({ hasText: name });
const turn = (page) => page.getByRole("region", { name: "The turn" });

async function addFoes(dm, typed) {
  await dm.getByLabel("Foes", { exact: true }).and(dm.getByRole("textbox")).fill(typed);
  await expect(dialog(dm)).toContainText(/challenge|Your own/);
  await dm.keyboard.press("Enter");
}

async function damage(dm, name, amount) {
  await row(dm, name).getByRole("button").first().click();
  await dm.getByLabel("Amount").fill(String(amount));
  await dm.keyboard.press("Enter");
  await expect(dm.getByRole("dialog")).toHaveCount(0);
}

test("a whole fight is played on a laptop, a phone and a TV, across a restart", async ({ table }) => {
  const dm = await table.open();
  const maggie = await table.player("Maggie", { class: "druid" }, SHORT_PHONE);
  const tv = await table.sit(await table.campaign.watch("TV"), DESKTOP);
  await tv.evaluate(() => (location.hash = "#/tv"));
  await expect(maggie.getByText(/fight|hit points/i)).toHaveCount(0);

  await move(dm, "Fight");
  await addFoes(dm, "2 goblins");
  await expect(tv.getByRole("list", { name: "Foes" })).toContainText("Goblin 2");
  await dm.getByRole("checkbox", { name: "Hidden" }).check();
  await addFoes(dm, "red dragon wyrmling");
  await expect(button(dialog(dm), "Roll initiative")).toContainText("3 foes");
  await checkScreen(dm, "fight-foes");
  await press(dialog(dm), "Roll initiative");

  await press(maggie, "Sheet");
  await press(maggie, "AC, hit points and saves");
  await maggie.getByLabel("AC", { exact: true }).fill("14");
  await maggie.getByLabel("Full hit points").fill("90");
  await checkScreen(maggie, "fight-numbers");
  await press(dialog(maggie), "Save");
  await expect(maggie.getByRole("dialog")).toHaveCount(0);
  await expect(row(dm, "Maggie")).toContainText("90/90 hp · AC 14");

  // The dice chose an order. The test needs one that it knows, with the first goblin to act.
  const [first, second, dragon] = (await table.dm.catchUp()).foes.map(({ id }) => id);
  for (const [place, fighter] of [first, maggie.character, second, dragon].entries())
    await table.dm.do("fight.join", { fighter, initiative: 20 - place });
  while ((await table.dm.catchUp()).fight.turn !== first) await table.dm.do("fight.advance");
  const { round } = (await table.dm.catchUp()).fight;
  await table.dm.do("effect.start", {
    fighter: maggie.character,
    name: "Moonbeam",
    rounds: 10,
    concentration: true,
  });

  await expect(order(tv).getByRole("listitem")).toHaveText([/Goblin 1/, /Maggie.*Moonbeam/, /Goblin 2/]);
  await expect(tv.getByText(/Wyrmling|AC \d|\d hp/)).toHaveCount(0);
  await checkScreen(dm, "fight-dm");
  await visit(maggie, "Grimoire");
  await damage(dm, "Maggie", 4);
  await expect(maggie).toHaveTitle(/Your move/);
  await inSight(summons(maggie, "Make your save"));
  await summons(maggie, "Make your save").click();
  await inSight(button(maggie, "Roll the save"));
  await expect(maggie.getByText("Constitution save to concentrate · DC 10")).toBeVisible();
  await checkScreen(maggie, "fight-save");

  await table.crash(dm, maggie, tv);
  await maggie.reload();
  await press(maggie, "Roll the save");
  await expect(chronicle(dm)).toContainText(/Maggie (makes|fails) a Constitution save/);
  for (const { id } of (await table.dm.catchUp()).effects) await table.dm.do("effect.end", { effect: id });
  await expect(maggie).not.toHaveTitle(/Your move/);

  await press(turn(dm), "Scimitar");
  await press(dialog(dm), "Maggie");
  await expect(maggie.locator(".toasts")).toContainText("Goblin 1 attacks Maggie");
  await expect(chronicle(tv)).toContainText(/Goblin 1 attacks Maggie with Scimitar: a (hit|miss|critical)/);
  await maggie.evaluate(() => scrollTo(0, 9999));
  await press(dm, "Next turn");
  await expect(maggie).toHaveTitle(/Your move/);
  await inSight(
    maggie.getByText("Your turn", { exact: true }),
    button(maggie, "End my turn"),
    button(maggie, "Hand"),
  );
  await damage(dm, "Goblin 2", 7);
  await expect(row(tv, "Goblin 2")).toContainText("down");
  await checkScreen(maggie, "fight-turn");
  await press(maggie, "End my turn");
  await expect(turn(tv)).toContainText(`Round ${round + 1}Goblin 1's turn`);

  await row(dm, "Wyrmling").getByRole("button").click();
  await checkScreen(dm, "fight-foe");
  await press(dialog(dm), "Show");
  await expect(row(tv, "Wyrmling")).toContainText("unhurt");
  await checkScreen(tv, "fight-tv");
  await row(dm, "Wyrmling").getByRole("button").click();
  await press(dialog(dm), "Fire Breath");
  await press(dialog(dm), "Maggie");
  await checkScreen(dm, "fight-attack");
  await press(dialog(dm), "Call for saves");
  await expect(maggie.getByRole("region", { name: "A roll for Maggie" })).not.toContainText("DC");
  await press(dm, "Answer for Maggie");
  await checkScreen(dm, "fight-answer");
  await press(dialog(dm), "Failed");
  await expect(chronicle(tv)).toContainText(
    /Maggie fails a Dexterity save against Fire Breath: \d+ fire damage/,
  );

  await move(dm, "Add foes");
  await addFoes(dm, "The Hag");
  await row(dm, "The Hag").getByRole("button").click();
  await press(dialog(dm), "Edit numbers");
  await press(dialog(dm), "Add an attack");
  await dm.getByLabel("Attack", { exact: true }).fill("Claws");
  await dm.getByLabel("Bonus", { exact: true }).fill("6");
  await dm.getByLabel("Damage", { exact: true }).fill("2d8+4");
  await checkScreen(dm, "fight-own-foe");
  await press(dialog(dm), "Save");
  await expect(button(dialog(dm), "Claws")).toContainText("+6, 2d8+4");
  await dm.getByText("Add an effect").click();
  await dm.getByLabel("Effect", { exact: true }).fill("Hex");
  await dm.getByLabel("Keep its name from the players").check();
  await press(dialog(dm), "Start it");
  await expect(row(tv, "The Hag")).toContainText("An effect");
  await press(row(dm, "The Hag"), "Hex");
  await checkScreen(dm, "fight-effect");
  await press(dialog(dm), "End it");
  await expect(row(tv, "The Hag")).not.toContainText("An effect");

  await move(dm, "End the fight");
  await visit(maggie, "Table");
  await expect(maggie.getByRole("list", { name: "Foes" }).getByRole("listitem")).toHaveText([
    /Goblin 1/,
    /Wyrmling/,
    /The Hag/,
  ]);
  await press(dm, "Clear the foes");
  await expect(button(dm, "Fight")).toBeVisible();
});

test("effects that have lasted a day fold into one chip, and can still be ended", async ({ table }) => {
  const dm = await table.open();
  const maggie = await table.player("Maggie", { class: "druid" }, SHORT_PHONE);
  const start = (name, rounds) => table.dm.do("effect.start", { fighter: maggie.character, name, rounds });
  await start("Arcane Lock");
  await start("Gentle Repose", 10 * ROUNDS_IN_DAY);
  await expect(button(maggie, "Arcane Lock")).toBeVisible();
  await table.dm.do("time.pass", { rounds: ROUNDS_IN_DAY });
  await start("Mage Armor", ROUNDS_IN_DAY / 3);

  for (const page of [dm, maggie]) {
    await expect(button(page, "Mage Armor")).toBeVisible();
    await expect(button(page, "2 older effects")).toBeVisible();
    await expect(button(page, "Arcane Lock")).toHaveCount(0);
  }
  await checkScreen(dm, "effects-folded-dm");
  await checkScreen(maggie, "effects-folded");
  await press(maggie, "2 older effects");
  await expect(button(maggie, "Gentle Repose")).toContainText("9 days");
  await checkScreen(maggie, "effects-unfolded");
  await press(maggie, "Arcane Lock");
  await press(dialog(maggie), "End it");
  await expect(maggie.getByRole("dialog")).toHaveCount(0);
  await expect(button(dm, "1 older effect")).toBeVisible();
});
