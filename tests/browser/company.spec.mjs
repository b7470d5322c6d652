// What a table does around the game: talk, look back, watch, and be called.
import { readFile } from "node:fs/promises";
import { layThornWhip } from "../server/support/campaign.mjs";
import { button, dialog, hand, lay, press, visit } from "./support/controls.mjs";
import { checkScreen } from "./support/screens.mjs";
import { DESKTOP, expect, PHONE, test } from "./support/table.mjs";

const chronicle = (page) => page.getByRole("list", { name: "Chronicle, newest first" });
const lines = (page) => chronicle(page).getByRole("listitem");

async function say(page, words, to = "To all") {
  await page.getByLabel("Who hears it").selectOption(to);
  await page.getByLabel("Message").fill(words);
  await page.getByLabel("Message").press("Enter");
}

const layFor = ({ dm }, { character }) => layThornWhip(dm, { character, client: dm });

test("players chat and roll, and whispers and secret rolls reach only the DM", async ({ table }) => {
  const dm = await table.open();
  const maggie = await table.player("Maggie", { class: "druid" });
  const pell = await table.player("Pell", { class: "bard" });
  await visit(maggie, "Chronicle");

  await say(maggie, "I <i>open</i> the door.");
  await expect(lines(dm).first()).toHaveText("Maggie I <i>open</i> the door.");
  await expect(pell.locator(".toasts")).toContainText("Maggie: I <i>open</i> the door.");
  await say(maggie, "I pocket the gem.", "Whisper to the DM");
  await expect(lines(dm).first()).toHaveText("Maggie whispers to you I pocket the gem.");
  await say(maggie, "/sroll d20");
  await expect(lines(dm).first()).toContainText("Maggie secretly rolls");
  await say(maggie, "/roll 8d1000d");
  await expect(maggie.getByLabel("Message")).toHaveValue("/roll 8d1000d");
  await say(maggie, "/roll 8d6+3");
  await expect(lines(dm).first()).toContainText("Maggie rolls 8d6+3");
  const [, ...numbers] = (await lines(dm).first().innerText())
    .split("8d6+3")
    .flatMap((part, at) => (at ? part.match(/\d+/g) : [part]));
  expect(numbers.slice(0, 8).reduce((sum, face) => sum + Number(face), 3)).toBe(Number(numbers[8]));

  await say(dm, "She took something.", "Whisper to Pell");
  await expect(pell.getByRole("link", { name: /Chronicle.*waiting for you/ })).toBeVisible();
  await checkScreen(dm, "talk-desktop");
  await visit(pell, "Chronicle");
  await expect(lines(pell).first()).toContainText("whispers to you She took something.");
  await expect(chronicle(pell)).not.toContainText(/gem|secretly/);
  await press(maggie, "Roll dice");
  await checkScreen(maggie, "dice-phone");
  await press(dialog(maggie), "Roll a d12");
  await expect(lines(maggie).first()).toContainText(/rolls 1?d12/);
  await expect(chronicle(maggie)).not.toContainText("took something");
  await checkScreen(maggie, "talk-phone");
});

test("the chronicle pages back, is searched and filtered, and gives a recap", async ({ table }) => {
  await table.found();
  const maggie = await table.player("Maggie", { class: "druid" });
  await table.absentPlayer("Pell", { class: "bard" });
  const cast = await layFor(table, maggie);
  await table.dm.do("cast.reveal", { cast });
  await table.dm.do("cast.complete", { cast });
  await table.dm.do("chat.say", { text: "The mayor is a ghoul.", to: maggie.seat.id });
  for (let line = 0; line < 120; line++) await table.dm.do("chat.say", { text: `Line ${line}` });

  await visit(maggie, "Chronicle");
  await expect(lines(maggie)).toHaveCount(100);
  await press(maggie, "Earlier");
  await expect(chronicle(maggie)).toContainText("ghoul");

  await press(maggie, "Search");
  await maggie.getByLabel("Words").fill("GHOUL");
  await expect(lines(maggie)).toHaveCount(1);
  await maggie.getByLabel("Words").fill("");
  await press(maggie, "Spells");
  await expect(lines(maggie)).toHaveCount(3);
  await checkScreen(maggie, "chronicle-search-phone");
  await maggie.getByLabel("About").selectOption("Pell");
  await expect(maggie.getByText("Nothing matches.")).toBeVisible();

  await press(maggie, "Recap");
  const recap = maggie.getByLabel("The recap, in Markdown");
  await expect(recap).toHaveValue(/Maggie casts Thorn Whip at the goblin/);
  await expect(recap).not.toHaveValue(/ghoul/);
  await checkScreen(maggie, "recap-phone");
  await maggie.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await press(dialog(maggie), "Copy");
  await expect(maggie.getByText("Copied.")).toBeVisible();
  expect(await maggie.evaluate(() => navigator.clipboard.readText())).toBe(await recap.inputValue());

  await maggie.getByLabel("All that I know").check();
  await expect(recap).toHaveValue(/ghoul/);
  const [file] = await Promise.all([maggie.waitForEvent("download"), press(dialog(maggie), "Download")]);
  expect(file.suggestedFilename()).toMatch(/^The Sunken Choir \d{4}-\d\d-\d\d\.md$/);
  expect(await readFile(await file.path(), "utf8")).toBe(await recap.inputValue());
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
    await press(dm, "NPC casts");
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
  await expect(stage(dm)).toHaveCount(0);
  await press(dm, "Hide secrets");

  await press(dm, "NPC casts");
  await press(dialog(dm), "The hag casts Fireball");
  await expect(stage(pell)).toContainText("Fireball");
  expect((await table.dm.catchUp()).decks).toEqual(decks);
  await visit(pell, "Chronicle");
  await expect(lines(pell).filter({ hasText: "The hag" })).toHaveCount(3);
  await visit(pell, "Grimoire");
  await press(pell, "Journal");
  await expect(pell.getByText("The hag cast it at Pell.")).toHaveCount(1);
});

test("the DM sees exactly what a player sees, live, and can change nothing", async ({ table }) => {
  const dm = await table.open();
  const maggie = await table.player("Maggie", { class: "druid" }, DESKTOP);
  const pell = await table.absentPlayer("Pell", { class: "bard" });
  await table.dm.do("character.create", { name: "The Lich", class: "wizard", abilities: {}, hidden: true });
  await press(dm, "Manage Maggie");
  await press(dialog(dm), "See as Maggie");
  await expect(dm.getByText("You see what Maggie sees.")).toBeVisible();
  await expect(hand(dm)).toBeVisible();
  await checkScreen(dm, "see-as-desktop");

  for (const page of [dm, maggie]) await visit(page, "Table");
  const cast = await layFor(table, pell);
  await table.dm.do("cast.reveal", { cast });
  await table.dm.do("chat.say", { text: "For Pell alone.", to: pell.id });
  await table.dm.do("cast.void", { cast });
  await table.dm.do("rest.begin", { kind: "long" });
  for (const page of [dm, maggie]) await expect(lines(page).first()).toContainText("long rest");
  for (const part of [chronicle, (page) => page.getByRole("region", { name: "Party" })]) {
    await expect(part(dm)).toHaveText(await part(maggie).textContent());
  }
  await expect(dm.locator("body")).not.toContainText(/Thorn Whip|Lich|For Pell alone/);

  await visit(dm, "Hand");
  await table.dm.do("rest.end");
  await table.deal(maggie, ["hermit", "strength", "five-of-wands"]);
  await lay(dm, "the door", ["The Hermit", "Strength", "Five of Wands"]);
  await expect(dm.getByText("You are only looking through this seat's eyes.")).toBeVisible();
  await press(dm, "Back to my seat");
  await expect(button(dm, "Manage The Lich")).toBeVisible();
});

test("a spectator's page and the TV view, from any seat, follow the table and hold no secret", async ({
  table,
}) => {
  const dm = await table.open();
  const maggie = await table.absentPlayer("Maggie", { class: "druid" });
  await table.absentPlayer("Pell", { class: "bard" });
  await table.dm.do("character.create", { name: "The Lich", class: "wizard", abilities: {}, hidden: true });
  const guest = await table.sit(await table.campaign.watch("Guest"), PHONE);
  await visit(dm, "TV view");
  await checkScreen(dm, "tv-door-desktop");
  const [tv] = await Promise.all([
    dm.waitForEvent("popup"),
    dm.getByRole("link", { name: "Open it" }).click(),
  ]);
  await expect(tv.getByText("The table is quiet")).toBeVisible();

  const cast = await layFor(table, maggie);
  await table.dm.do("cast.reveal", { cast });
  await table.dm.do("chat.say", { text: "It is a trap.", to: maggie.id });
  await table.dm.do("dice.roll", { dice: "2d6" });
  await expect(lines(tv).first()).toContainText("rolls 2d6");
  for (const page of [tv, guest]) {
    await expect(page.getByRole("img", { name: "Five of Wands" })).toBeVisible();
    await expect(page.locator("body")).not.toContainText(/Thorn Whip|Lich|trap/);
    await expect(page.getByRole("list", { name: /hand$/ })).toHaveCount(0);
  }
  await checkScreen(guest, "spectator-phone");
  await table.dm.do("cast.complete", { cast });
  await expect(tv.getByRole("heading", { name: "Thorn Whip" })).toBeVisible();
  await tv.setViewportSize({ width: 1920, height: 1080 });
  await checkScreen(tv, "tv");
  await press(tv, "Full screen");
  await expect(button(tv, "Leave")).toHaveCount(0);

  await visit(guest, "Chronicle");
  await expect(guest.getByLabel("Message")).toHaveCount(0);
  await guest.getByRole("link", { name: "TV view" }).click();
  await expect(guest.getByRole("navigation")).toHaveCount(0);
  await checkScreen(guest, "tv-phone");
});

test("a chime and a mark in the title call whoever must act, and each can be turned off", async ({
  table,
}) => {
  const dm = await table.open();
  const maggie = await table.player("Maggie", { class: "druid" });
  await dm.evaluate(() => {
    const { start } = OscillatorNode.prototype;
    window.notes = 0;
    OscillatorNode.prototype.start = function (at) {
      window.notes++;
      start.call(this, at);
    };
  });
  const notes = () => dm.evaluate(() => window.notes);
  const [calm, called] = ["The Sunken Choir · Asterism", "● Your move · The Sunken Choir · Asterism"];
  await visit(dm, "Your seat");
  await checkScreen(dm, "attention-desktop");

  let cast = await layFor(table, maggie);
  await expect(dm).toHaveTitle(called);
  await expect(maggie).toHaveTitle(calm);
  expect(await notes()).toBe(2);
  await table.dm.do("cast.reveal", { cast });
  await expect(dm).toHaveTitle(calm);
  await expect(maggie).toHaveTitle(called);
  await table.dm.do("cast.void", { cast });

  await dm.getByLabel("Play a chime").uncheck();
  cast = await layFor(table, maggie);
  await expect(dm).toHaveTitle(called);
  expect(await notes()).toBe(2);
  await dm.getByLabel("Mark the tab's title").uncheck();
  await expect(dm).toHaveTitle(calm);
  await dm.reload();
  await expect(dm.getByLabel("Play a chime")).not.toBeChecked();
  await expect(dm).toHaveTitle(calm);
});
