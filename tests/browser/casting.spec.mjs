import { lines } from "./support/chronicle.mjs";
import { button, dialog, hand, lay, move, openSettings, press, visit } from "./support/controls.mjs";
import { druidsTable, THORN_WHIP } from "./support/druid.mjs";
import { checkScreen } from "./support/screens.mjs";
import { expect, PHONE, test } from "./support/table.mjs";

test("laying a spell is a target and four taps, and its reveal is one key", async ({ table }) => {
  const { dm, maggie } = await druidsTable(table);
  await maggie.getByLabel("Target", { exact: true }).fill("the goblin");
  for (const card of THORN_WHIP) await button(hand(maggie), card).tap();
  await button(maggie, "Lay the asterism").tap();
  await expect(button(dm, "Reveal to Maggie")).toBeVisible();
  await dm.keyboard.press("r");
  await expect(maggie.getByRole("heading", { name: "Thorn Whip" })).toBeVisible();
});

test("a table that rolls its own dice types the number, and the rules say so", async ({ table }) => {
  const { dm, maggie } = await druidsTable(table);
  await openSettings(dm);
  await dm.getByRole("radio", { name: "Real dice" }).click();
  await dm.getByRole("radio", { name: "The table", exact: true }).click();
  await expect.poll(async () => (await table.dm.catchUp()).settings.reveal).toBe("auto");
  await lay(maggie, "the goblin", THORN_WHIP);
  await maggie.getByText("How these choices work").click();
  await expect(maggie.getByText("A check is a real d20")).toBeVisible();
  await press(maggie, "Choke it back");
  await maggie.getByLabel("Your d20 shows").fill("14");
  await press(maggie, "Make the check");
  await expect(maggie.getByText("Wisdom check passed: rolled 14 +1, so 15 against DC 15")).toBeVisible();
});

test("a hand with no fulcrum says why it cannot cast", async ({ table }) => {
  const { dm, maggie } = await druidsTable(table);
  await table.deal(maggie, ["hermit", "two-of-cups", "three-of-cups"]);
  await expect(maggie.getByText("This hand has no fulcrum")).toBeVisible();
  await expect(button(maggie, "Lay the asterism")).toBeDisabled();
  await expect(dm.getByText("cannot cast")).toBeVisible();
  await checkScreen(maggie, "no-fulcrum");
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

test("an NPC casts by name, with its spell withheld, in secret, and again in one click", async ({
  table,
}) => {
  const dm = await table.open();
  const pell = await table.player("Pell", { class: "bard" });
  await visit(pell, "Table");
  const stage = (page) => page.getByRole("region", { name: "An NPC's cast" });
  const { decks } = await table.dm.catchUp();

  async function cast(spell, showing) {
    await move(dm, "NPC casts");
    await dialog(dm).getByLabel("Who casts").fill("The hag");
    await dialog(dm).getByLabel("Spell", { exact: true }).fill(spell);
    await press(dialog(dm), "Aim at Pell");
    await dialog(dm).getByLabel(showing).check();
    if (showing === "Cards only") await checkScreen(dm, "npc-dialog-desktop");
    await press(dialog(dm), "Cast it");
    await expect(stage(dm)).toContainText(spell);
  }

  await cast("Fireball", "Cards and spell");
  await expect(stage(pell)).toContainText("Fireball");
  await checkScreen(pell, "npc-phone");
  await cast("Sleep", "Cards only");
  await expect(stage(pell)).toContainText("The hag casts a spell at Pell");
  await checkScreen(dm, "npc-desktop");
  await cast("Scrying", "Nothing");
  await press(dm, "Hide secrets");
  await expect(dm.getByRole("main")).not.toContainText(/Scrying|Sleep/);
  await expect(stage(dm)).toHaveText(await stage(pell).textContent());
  await press(dm, "Hide secrets");

  await move(dm, "NPC casts");
  await dialog(dm).getByLabel("Cards and spell").check();
  await press(dialog(dm), "The hag casts Fireball");
  await expect(stage(pell)).toContainText("Fireball");
  expect((await table.dm.catchUp()).decks).toEqual(decks);
  await visit(pell, "Chronicle");
  await expect(lines(pell).filter({ hasText: "The hag" })).toHaveCount(3);
  await visit(pell, "Grimoire");
  await press(pell, "Journal");
  // Fireball once, and the cards of Sleep.
  await expect(pell.getByText("The hag cast it at Pell.")).toHaveCount(2);
  const unnamed = pell.getByRole("article").filter({ hasText: "Nobody named it." });
  await expect(unnamed).toContainText("The hag cast it at Pell.");
});
