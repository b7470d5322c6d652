import { button, hand, lay, openSettings, press, summons, visit } from "./support/controls.mjs";
import { THORN_WHIP, thornWhipEntry } from "./support/druid.mjs";
import { checkScreen, inSight, snapshot } from "./support/screens.mjs";
import { expect, SHORT_PHONE, test } from "./support/table.mjs";

const aim = (page, target) => page.getByLabel("Target", { exact: true }).fill(target);

test("a weekly game is one choice, and the rules page says that its rules are ours", async ({ table }) => {
  const dm = await table.browse();
  await dm.goto(`${table.server.url}#host=${table.server.hostKey}`);
  await dm.getByLabel("Campaign name").fill("Thursdays");
  await dm.getByRole("radio", { name: "For a weekly game" }).check();
  await snapshot(dm, "weekly-choice");
  await press(dm, "Open the table");
  await openSettings(dm);
  await dm.getByRole("group", { name: "Lending" }).getByRole("radio", { name: "No" }).click();
  await visit(dm, "Rules");
  const rules = dm.locator("section", { has: dm.getByRole("heading", { name: "House rules", exact: true }) });
  await expect(rules.locator("b")).toHaveText(["Gathering.", "Mastery.", "The level cap."]);
  await expect(rules.getByRole("img", { name: "our ruling" })).toHaveCount(3);
  await checkScreen(dm, "house-rules");
});

test("a stuck caster is told why, gathers with one button, and casts a mastered cantrip with one tap", async ({
  table,
}) => {
  await table.found({ gathering: "on", mastery: "on", reveal: "auto", fulcrum_guarantee: "on" });
  const maggie = await table.player("Maggie", { class: "druid", level: 3 }, SHORT_PHONE);
  await table.deal(maggie, ["strength", "five-of-wands", "three-of-cups", "two-of-cups", "magician"]);
  await table.dm.do("foe.add", { monster: "Ogre" });
  await table.dm.do("fight.begin");
  await lay(maggie, "a door", THORN_WHIP);
  await press(maggie, "Let it go");
  await expect(button(maggie, "Cast Thorn Whip")).toBeVisible();
  await expect(button(maggie, "Lay the asterism")).toContainText("can gather in the next");

  for (let turn = 0; turn < 2; turn++) await table.dm.do("fight.advance");
  await expect(maggie.getByText("A spell takes three cards.")).toBeVisible();
  await press(hand(maggie), "The Magician");
  await expect(button(maggie, "Gather")).toContainText("Discard 1, draw 8");
  if ((await table.dm.catchUp()).fight.turn !== maggie.character) await table.dm.do("fight.advance");
  await checkScreen(maggie, "gather");
  await inSight(button(maggie, "Gather"));
  await press(maggie, "Gather");
  await expect(hand(maggie).getByRole("button")).toHaveCount(9);
  await expect(button(maggie, "Lay the asterism")).toContainText("You gathered this round");

  await press(maggie, "Aim at Ogre");
  await press(maggie, "Cast Thorn Whip");
  await expect(maggie.getByText("You cast Thorn Whip at Ogre.")).toBeVisible();
  await inSight(button(maggie, "Resolve it"));
  await checkScreen(maggie, "cantrip-cast");
  await press(maggie, "Resolve it");
  await expect.poll(async () => (await table.dm.catchUp()).resolutions.at(-1)?.outcomes[0]).toContain("Ogre");
  await press(maggie, "Cantrips");
  await checkScreen(maggie, "cantrips");
  await press(maggie, "Close");
  await visit(maggie, "Grimoire");
  await press(maggie, "Journal");
  await expect(thornWhipEntry(maggie)).toContainText("1 of 3 casts to master this family");
  await checkScreen(maggie, "mastery-journal");
});

test("a friend lends a fulcrum, which outlasts a crash, and hears the spell", async ({ table }) => {
  await table.found({ lending: "on", discoveries: "caster", reveal: "auto" });
  const maggie = await table.player("Maggie", { class: "druid" });
  const oswin = await table.player("Oswin", { class: "cleric" }, SHORT_PHONE);
  await table.deal(maggie, ["five-of-wands", "three-of-cups", "two-of-swords"]);
  await table.deal(oswin, ["strength", "tower", "ace-of-cups"]);
  const prompt = oswin.getByRole("region", { name: "A friend asks for a card" });

  await aim(oswin, "a door");
  await press(oswin, "Ask a friend for a card");
  await checkScreen(oswin, "lend-which");
  await press(oswin, "Close");

  await aim(maggie, "a door");
  await visit(oswin, "Chronicle");
  await press(maggie, "Ask a friend for a fulcrum");
  await inSight(summons(oswin, "Lend Maggie a card?"));
  await visit(oswin, "Table");
  await inSight(prompt);
  await visit(oswin, "Hand");
  await inSight(prompt);
  await press(prompt, "Not this time");
  await expect(prompt).toBeHidden();
  await press(maggie, "Never mind");
  await aim(maggie, "the goblin");
  await press(maggie, "Ask a friend for a fulcrum");
  await expect(prompt).toContainText("Maggie aims at the goblin and asks for a fulcrum.");
  await checkScreen(oswin, "lend-prompt");
  await press(prompt, "Lend Strength");
  await expect(maggie.getByText("lent by Oswin")).toBeVisible();

  await table.crash(maggie, oswin);
  await visit(oswin, "Table");
  await expect(oswin.getByText("You have lent Strength.")).toBeVisible();
  await checkScreen(oswin, "lend-table");
  for (const card of ["Five of Wands", "Three of Cups"]) await press(hand(maggie), card);
  await checkScreen(maggie, "lend-triangle");
  await press(maggie, "Lay the asterism");
  await expect(oswin.getByRole("heading", { name: "Thorn Whip" })).toBeVisible();
  await expect(button(maggie, "Choke it back")).toContainText("advantage");
  await press(maggie, "Let it go");
  await expect.poll(async () => (await table.dm.catchUp()).decks.table.discarded).toContain("strength");
});
