import { layThornWhip, thornWhip } from "../server/support/campaign.mjs";
import { button, dialog, hand, press, visit } from "./support/controls.mjs";
import { checkScreen, resize, snapshot } from "./support/screens.mjs";
import { DESKTOP, expect, PHONE, test } from "./support/table.mjs";

const hints = (page) => page.getByRole("region", { name: "Hints" });
const entry = (page, name) => page.getByRole("article", { name });

async function openGrimoire(page, part) {
  await visit(page, "Grimoire");
  await press(page, part);
}

/** So that what the page shows does not depend on the list that this campaign happened to get. */
async function burnAllLore({ campaign, dm }) {
  const { pages } = await campaign.dm.query("lore.desk");
  for (const { page } of pages) await dm.do("lore.remove", { page: page.id });
}

async function castThornWhip({ dm }, { character }, spell) {
  const cast = await layThornWhip(dm, { character, client: dm });
  await dm.do("cast.reveal", { cast, spell });
  await dm.do("cast.complete", { cast });
}

test("a new caster reads their lore, prints it, and casts from it in a target and four taps", async ({
  table,
}) => {
  const dm = await table.open({ fulcrum_guarantee: "on", reveal: "auto" });
  const maggie = await table.player("Maggie", { class: "druid" });
  await openGrimoire(maggie, "Lore");
  const almanac = entry(maggie, "The Druid's Almanac");
  await expect(almanac.getByRole("listitem")).toHaveCount(12);
  await checkScreen(maggie, "lore-phone");

  await maggie.evaluate(() => {
    window.print = () => {};
  });
  await press(maggie, "Print");
  await maggie.emulateMedia({ media: "print" });
  await expect(maggie.getByRole("navigation")).toBeHidden();
  await expect(almanac).toHaveCount(1);
  const printed = await maggie.pdf({
    format: "A4",
    path: process.env.SCREENSHOTS && `${process.env.SCREENSHOTS}/lore.pdf`,
  });
  expect(printed.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  await maggie.emulateMedia({ media: "screen" });

  await visit(maggie, "Hand");
  const promise = button(hints(maggie), "Lore says");
  const spell = await promise.locator("bdi").textContent();
  await maggie.getByLabel("Target", { exact: true }).fill("the goblin");
  await checkScreen(maggie, "hints-phone");
  await promise.click();
  await press(maggie, "Lay the asterism");
  await press(maggie, "Let it go");

  await openGrimoire(maggie, "Journal");
  await expect(entry(maggie, spell).first()).toContainText("Maggie cast it at the goblin.");
  await checkScreen(maggie, "journal-phone");
  await press(maggie, "Families");
  await checkScreen(maggie, "families-phone");

  await visit(dm, "Journals");
  await dm.getByLabel("Whose knowledge").selectOption("Maggie");
  await expect(entry(dm, spell).first()).toBeVisible();
  await checkScreen(dm, "journal-desktop");
  await press(dm, "Families");
  await checkScreen(dm, "families-desktop");
});

test("the journal keeps what was seen, takes notes, is searched, and is shared with one friend", async ({
  table,
}) => {
  await table.found({ discoveries: "caster" });
  const maggie = await table.player("Maggie", { class: "druid" });
  const pell = await table.player("Pell", { class: "bard" }, DESKTOP);
  const oswin = await table.absentPlayer("Oswin", { class: "cleric" });
  await burnAllLore(table);
  await openGrimoire(maggie, "Journal");
  await openGrimoire(pell, "Journal");
  await expect(maggie.getByText("Blank pages")).toBeVisible();

  await castThornWhip(table, maggie);
  const whip = entry(maggie, "Thorn Whip");
  await press(whip, "Add a guess or note");
  await dialog(maggie).getByLabel("Notes").fill("<b>Drags</b> them closer");
  await checkScreen(maggie, "note-phone");
  await press(dialog(maggie), "Write it down");
  await expect(whip).toContainText("<b>Drags</b> them closer");
  await expect(pell.getByText("Blank pages")).toBeVisible();

  await press(whip, "Share");
  await checkScreen(maggie, "share-phone");
  await press(dialog(maggie), "Only Pell");
  await expect(whip).toContainText("Shared with Pell");
  await expect(entry(pell, "Thorn Whip")).toContainText(/told by Maggie.*Drags/);
  expect((await oswin.query("journal", { character: oswin.character })).total).toBe(0);
  await snapshot(pell, "journal-shared");
  await press(entry(pell, "Thorn Whip"), "Remove others' notes");
  await expect(entry(pell, "Thorn Whip")).not.toContainText("Drags");

  await table.dm.do("list.edit", { asterisms: [thornWhip], spell: "Fireball" });
  await castThornWhip(table, maggie);
  await expect(entry(maggie, "Fireball")).toContainText("Then it was Thorn Whip.");
  await expect(pell.getByText("Fireball")).toHaveCount(0);

  await press(maggie, "New guess");
  for (const card of ["The Fool", "The Moon", "Two of Swords"]) await press(dialog(maggie), card);
  await dialog(maggie).getByLabel("Your guess").fill("Sleep?");
  await press(dialog(maggie), "Write it down");
  await expect(maggie.getByRole("article")).toHaveCount(2);
  await checkScreen(maggie, "journal-notes-phone");
  await maggie.getByLabel("Search the journal").fill("drags hermit");
  await expect(maggie.getByRole("article")).toHaveCount(1);
  await expect(entry(maggie, "Fireball")).toBeVisible();

  await press(maggie, "Families");
  await press(maggie, "The Hermit, Strength and any Wand: Fireball, 1 of 14 seen");
  await expect(entry(dialog(maggie), "Fireball")).toBeVisible();
  await checkScreen(maggie, "family-phone");
  await press(dialog(maggie), "Guess at the whole family");
  await maggie.getByLabel("Your guess").fill("Nasty");
  await press(dialog(maggie), "Write it down");
  await expect(entry(maggie, "Nasty")).toBeVisible();
  await press(dialog(maggie), "Close");
  await expect(button(maggie, "The Hermit, Strength and any Wand: Nasty")).toBeVisible();
});

test("the builder lays what is known, tells of near misses, and is silent on the unknown", async ({
  table,
}) => {
  await table.found();
  const maggie = await table.player("Maggie", { class: "druid" });
  await burnAllLore(table);
  const cards = ["strength", "tower", "three-of-cups", "five-of-wands", "nine-of-wands"];
  await table.deal(maggie, cards);
  await expect(hints(maggie)).toHaveText("You know no spell in these cards yet.");

  await castThornWhip(table, maggie);
  await table.deal(maggie, cards);
  await press(hints(maggie), "You know: Thorn Whip");
  await expect(hints(maggie)).toContainText("You know: this is Thorn Whip");
  await expect(button(maggie, "Take back the Three of Cups, as the Hermit")).toBeVisible();

  await press(hand(maggie), "Five of Wands");
  await expect(hints(maggie)).toContainText("with the Five of Wands, this is Thorn Whip");
  await checkScreen(maggie, "hint-known-phone");
  await press(hand(maggie), "Nine of Wands");
  await expect(hints(maggie)).toContainText(
    "Near miss: same family, with the Five of Wands, gave Thorn Whip",
  );
  await checkScreen(maggie, "hint-near-phone");
  await press(hand(maggie), "The Tower");
  await expect(hints(maggie)).toHaveText("You know nothing of these cards yet.");

  await table.deal(maggie, ["strength", "two-of-swords", "two-of-wands"]);
  await expect(hints(maggie)).toContainText(
    "Worth trying: with the Hermit, Strength and any Wand, this may harm",
  );
  await checkScreen(maggie, "hint-lead-phone");
  await table.deal(maggie, ["two-of-swords", "five-of-wands"]);
  await expect(hints(maggie)).toHaveText("One card away: with Strength, you have Thorn Whip");
});

test("the DM makes a page of lore, edits it and hands it out as treasure", async ({ table }) => {
  const dm = await table.open();
  const pell = await table.player("Pell", { class: "bard" });
  await table.absentPlayer("Oswin", { class: "cleric" });
  await openGrimoire(pell, "Lore");
  await visit(dm, "Lore");
  await press(dm, "New page");
  await dialog(dm).getByLabel("Written as").selectOption("A warlock's pact");
  await checkScreen(dm, "lore-new-desktop");
  await press(dialog(dm), "Make it from the spell list");
  await expect(entry(dm, "The Warlock's Pact")).toBeVisible();
  await checkScreen(dm, "lore-desk-desktop");

  await press(dm, "Edit");
  await dm.getByLabel("Title").fill("The Drowned Contract");
  await press(dm, "Remove clue 12");
  await press(dm, "Add a true clue");
  await dialog(dm).getByLabel("No cathexis").check();
  await expect(dialog(dm).getByText(/Thorn Whip.*the Hermit, Strength and \[/)).toBeVisible();
  await checkScreen(dm, "lore-clue-desktop");
  await press(dialog(dm), "Add it to the page");
  await press(dm, "Add your own words");
  await dm.getByLabel("Clue 13", { exact: true }).fill("Trust the Tower, and [Xanthus].");
  await checkScreen(dm, "lore-editor-desktop");
  await dm.reload();
  await press(dm, "Save the page");
  await expect(entry(dm, "The Drowned Contract")).toBeVisible();
  await expect(pell.getByRole("article")).toHaveCount(1);

  await press(dm, "Hand out");
  await press(dialog(dm), "Only Pell");
  const found = entry(pell, "The Drowned Contract");
  await expect(found).toContainText("Trust the Tower, and");
  await expect(found).not.toContainText("Xanthus");
  await found.getByText("Trust the Tower, and").scrollIntoViewIfNeeded();
  await snapshot(pell, "lore-blot");
  await expect(
    found.getByRole("img", { name: "the Hermit, Strength and an unknown card" }).last(),
  ).toBeVisible();
  await press(pell.locator("div:has(> article)", { has: found }).first(), "Share");
  await press(dialog(pell), "The whole party");
  await expect(button(dm, "The Drowned Contract")).toContainText("Held by the whole party");

  await table.dm.do("list.edit", { asterisms: [thornWhip], spell: "Fireball" });
  await dm.reload();
  await expect(
    dm.getByText(/no longer agrees that the Hermit, Strength and the Five of Wands cast/).first(),
  ).toBeVisible();
  await resize(dm, PHONE.viewport);
  await checkScreen(dm, "lore-desk-phone");
  await press(dm, "Destroy");
  await press(dialog(dm), "Destroy it");
  await expect(found).toHaveCount(0);
});

test("anyone can look up what all 78 cards mean", async ({ table }) => {
  await table.found({ magic: "off" });
  const guest = await table.sit(await table.campaign.watch("Guest"), DESKTOP);
  await visit(guest, "Card meanings");
  const cards = guest.getByRole("main").getByRole("listitem");
  await expect(cards).toHaveCount(22);
  await expect(guest.getByRole("main")).not.toContainText(/spell|magic\b|fulcrum/);
  await checkScreen(guest, "meanings-desktop");
  for (const suit of ["Swords", "Wands", "Cups", "Pentacles"]) {
    await press(guest, suit);
    await expect(cards.filter({ hasText: `of ${suit}` })).toHaveCount(14);
  }
  await guest.getByLabel("Find a card or a meaning").fill("upheaval");
  await expect(cards).toContainText(["The Tower"]);
  await resize(guest, PHONE.viewport);
  await checkScreen(guest, "meanings-phone");
});
