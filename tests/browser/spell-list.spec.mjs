// The DM's spell console, through its controls.
import { button, dialog, press, visit } from "./support/controls.mjs";
import { checkScreen } from "./support/screens.mjs";
import { DESKTOP, expect, PHONE, test } from "./support/table.mjs";

const WHIP = { focus: "hermit", fulcrum: "strength", cathexis: "five-of-wands" };

const family = (page) => page.getByRole("region", { name: "Hermit, Strength, Wands" });
const tab = (page, name) => press(page.getByRole("group", { name: "Part of the spell list" }), name);

async function lookUpThornWhip(page) {
  await press(page, "Look up cards");
  for (const name of ["The Hermit", "Strength", "Wands", "Five of Wands"]) await press(dialog(page), name);
  await expect(family(page).getByText("A barbed vine")).toBeVisible();
}

async function save(page) {
  await press(dialog(page), "Save");
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

/** A druid who holds the published example, and has laid it. Gives the cast's id. */
async function layThornWhip(table) {
  const maggie = await table.absentPlayer("Maggie", { class: "druid" });
  await table.deal(maggie, [...Object.values(WHIP), "tower", "king-of-swords", "two-of-cups"]);
  const { view } = await table.dm.do("cast.begin", { character: maggie.character, target: "a rat", ...WHIP });
  return view.casts[0].id;
}

test("the DM writes homebrew into the list, meets it at the reveal, and undoes it", async ({ table }) => {
  const dm = await table.open();
  await visit(dm, "Spell list");
  await tab(dm, "Spells");
  await press(dm, "Write a spell");
  await dm.getByLabel("Name", { exact: true }).fill("<i>Moth</i> Storm");
  await dm.getByLabel("Level").selectOption("2nd");
  await dm.getByLabel("What it does").fill("Moths bite for 2d6 poison.");
  await save(dm);
  await expect(dm.getByText("No asterism casts it yet")).toBeVisible();

  await lookUpThornWhip(dm);
  await press(dm, "Edit entry");
  await dialog(dm).getByLabel("Spell", { exact: true }).fill("<i>moth</i> storm");
  await dm.getByRole("checkbox", { name: "Fulcrum" }).check();
  await dm.getByLabel("Private note").fill("The moths remember.");
  await save(dm);
  await expect(family(dm).getByText("Moths bite")).toBeVisible();
  await press(dm, "Where else is it?");
  await expect(dm.getByRole("link", { name: "Hermit, Strength, Five of Wands" })).toBeVisible();

  await dm.keyboard.press("h");
  await expect(dm.getByText("Moth")).toHaveCount(0);
  await dm.keyboard.press("h");

  await layThornWhip(table);
  await visit(dm, "Table");
  await expect(dm.getByText("<i>Moth</i> Storm").first()).toBeVisible();
  await expect(dm.getByText("The moths remember.")).toBeVisible();
  await dm.getByRole("link", { name: "Open its family" }).click();

  await table.crash(dm);
  await press(dm, "Undo editing the Hermit");
  await expect(family(dm).getByText("A barbed vine")).toBeVisible();
  await expect(button(dm, "Undo writing")).toBeVisible();
});

test("the DM reshapes a family, bans a spell, caps the level and regenerates", async ({ table }) => {
  const dm = await table.open();
  await table.dm.do("cast.reveal", { cast: await layThornWhip(table) });
  await visit(dm, "Spell list");
  await lookUpThornWhip(dm);
  await expect(button(family(dm), "5 Harm Thorn Whip ● discovered")).toBeVisible();

  await press(dm, "Edit family");
  await dialog(dm).getByLabel("Purpose", { exact: true }).selectOption("Mend");
  await checkScreen(dm, "console-edit-family");
  await save(dm);
  await expect(family(dm).getByRole("button", { name: /^\w+ Mend / })).toHaveCount(13);
  await expect(dm.getByRole("link", { name: /^Hermit, Strength, Wands: Mend.* 1 discovered/ })).toBeVisible();

  await press(dm, "Edit family");
  await dm.getByRole("radio", { name: "Clear" }).check();
  await dm.getByLabel("From rank").selectOption("Queen");
  await save(dm);
  await expect(dm.getByRole("link", { name: /^Hermit, Strength, Wands: .* 2 gaps/ })).toBeVisible();

  // A page of lore may happen to name a strong spell, which the ban and the cap would then ask about.
  for (const { page } of (await table.campaign.dm.query("lore.desk")).pages)
    await table.dm.do("lore.remove", { page: page.id });
  await tab(dm, "Spells");
  await dm.getByLabel("Find a spell").fill("meteor");
  await press(dm, "Harm Meteor Swarm");
  await press(dm, "Ban it");
  await expect(dm.getByText(/^Banned[:,]/)).toBeVisible();

  await tab(dm, "Whole list");
  await expect(button(dm, "Meteor Swarm")).toBeVisible();
  await dm.getByLabel("Level cap").selectOption("3rd level");
  await expect(button(dm, "Undo capping spells at level 3")).toBeVisible();
  await dm.getByRole("radio", { name: /^Wild/ }).check();
  await press(dm, "Regenerate the list");
  await press(dialog(dm), "Regenerate");
  await expect(button(dm, "Undo regenerating")).toBeVisible();

  const { tuning, gaps } = await table.campaign.dm.query("list.overview");
  expect({ ...tuning, gaps }).toMatchObject({
    temper: "wild",
    level_cap: 3,
    banned: ["Meteor Swarm"],
    gaps: 2,
  });
  await lookUpThornWhip(dm);
});

for (const [size, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  test(`each screen of the console, on a ${size}`, async ({ table }) => {
    const dm = await table.open({}, device);
    const check = (name) => checkScreen(dm, `${size}-console-${name}`);
    const cast = await layThornWhip(table);
    await table.dm.do("cast.reveal", { cast });
    await table.dm.do("cast.void", { cast });
    const edit = (cards, fields) =>
      table.dm.do("list.edit", { asterisms: [{ ...WHIP, ...cards }], ...fields });
    await edit({ cathexis: "nine-of-wands" }, { spell: "" });
    await edit({ cathexis: "king-of-swords", fulcrum: "tower" }, { spell: "Meteor Swarm" });

    await visit(dm, "Spell list");
    await press(dm.getByRole("group", { name: "Focus" }), "The Hermit");
    await expect(dm.getByRole("link", { name: /^Hermit, / })).toHaveCount(48);
    await check("grid");
    await lookUpThornWhip(dm);
    await check("family");
    await press(dm, "Edit entry");
    await check("edit-entry");
    await press(dialog(dm), "Not now");

    await press(dm, "Where else is it?");
    await expect(dm.getByRole("heading", { name: /^Cast by/ })).toBeVisible();
    await check("spell");
    await press(dm, "Edit spell");
    await check("edit-spell");
    await press(dialog(dm), "Not now");

    await tab(dm, "Hands");
    const options = dm.getByRole("list", { name: "What the hand could cast" }).getByRole("listitem");
    await expect(options).toHaveCount(6);
    await expect(options.first()).toContainText(/Harm .* 9th/);
    await check("hands");
    await tab(dm, "Whole list");
    await check("whole-list");
  });
}

test("a ban shows what players know of the spell, and one entry can be let through", async ({ table }) => {
  const dm = await table.open();
  await table.dm.do("cast.reveal", { cast: await layThornWhip(table) });
  await visit(dm, "Spell list");
  await lookUpThornWhip(dm);
  await press(dm, "Where else is it?");
  await press(dm, "Ban it");
  await expect(dialog(dm).getByText(/A journal holds .* where Thorn Whip would become/)).toBeVisible();
  await checkScreen(dm, "console-ban-known");
  await press(dialog(dm), "Change these too");
  await expect(dm.getByText("Banned: no asterism casts it")).toBeVisible();

  await dm.goBack();
  await press(dm, "Edit entry");
  await dialog(dm).getByLabel("Cast it here all the same").check();
  await checkScreen(dm, "console-exempt");
  await save(dm);
  await expect(family(dm).getByText("You let this entry cast it.")).toBeVisible();
});
