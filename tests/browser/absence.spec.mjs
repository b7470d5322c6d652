// A campaign between its evenings: death, stand-ins, slow groups, and where we left off.
import { lines } from "./support/chronicle.mjs";
import { button, dialog, hand, press, visit } from "./support/controls.mjs";
import { layFor, thornWhipEntry } from "./support/druid.mjs";
import { checkScreen } from "./support/screens.mjs";
import { DESKTOP, expect, PHONE, test } from "./support/table.mjs";

const GUESS = {
  subject: { focus: "fool", fulcrum: "sun", suit: "cups", rank: 2 },
  guess: "Daylight?",
  note: "",
};

async function castThornWhip(table, caster) {
  const cast = await layFor(table, caster);
  await table.dm.do("cast.reveal", { cast });
  await table.dm.do("cast.complete", { cast });
}

async function sitWeeksLater(table, seat, device) {
  const page = await table.browse(device);
  await page.clock.setSystemTime(Date.now() + 21 * 24 * 3600_000);
  await page.goto(`${table.server.url}c/${table.campaign.id}/#key=${seat.key}`);
  await expect(page.getByRole("navigation")).toBeVisible();
  return page;
}

test("a fallen character is read, looted, inherited from and brought back", async ({ table }) => {
  const dm = await table.open({ magic: "both" });
  const brom = await table.player("Brom", { class: "druid" });
  const pell = await table.absentPlayer("Pell", { class: "bard" });
  const { character } = brom;
  await table.dm.do("satchel.give", { character, cards: ["moon", "star"] });
  await table.dm.do("purse.set", { character, gold: 640 });
  await table.dm.do("journal.note", { character, ...GUESS });

  await press(brom, "Sheet");
  await press(brom, "Retire");
  await brom.getByLabel("Has fallen").check();
  await checkScreen(brom, "retire");
  await press(dialog(brom), "Retire");
  await expect(brom.getByText("Who are you playing?")).toBeVisible();
  await visit(brom, "The departed");
  await expect(brom.getByText("Brom leaves 2 artifacts and 640 gold.")).toBeVisible();
  await press(brom, "Read the journal");
  await expect(brom.getByRole("article", { name: "Daylight?" })).toBeVisible();
  await checkScreen(brom, "departed-own");
  await expect(button(brom, "New guess")).toHaveCount(0);

  await visit(dm, "The departed");
  await dm.getByLabel("Gold").fill("40");
  await checkScreen(dm, "departed");
  await press(dm, "Give these to Pell");
  await expect(dm.getByText("Brom leaves 2 artifacts and 600 gold.")).toBeVisible();
  await dm.getByLabel("With its player's guesses").check();
  await press(dm, "Give the journal");
  await press(dialog(dm), "Give them");
  await expect
    .poll(async () => JSON.stringify(await pell.query("journal", { character: pell.character })))
    .toContain("Daylight?");

  await press(dm, "Bring Brom back");
  await visit(brom, "Hand");
  await expect(hand(brom).getByRole("button")).toHaveCount(10);
  expect((await table.dm.catchUp()).purses).toEqual({ [character]: 600, [pell.character]: 40 });
});

test("a friend stands in, and the player reads what happened and has the refill that was missed", async ({
  table,
}) => {
  const dm = await table.open({ discoveries: "caster" });
  const maggie = await table.player("Maggie", { class: "druid" });
  const pell = await table.player("Pell", { class: "bard" });
  await table.dm.do("journal.note", { character: maggie.character, ...GUESS });
  await visit(maggie, "Your seat");
  await maggie.getByLabel("Stand-in").selectOption("Pell");

  await press(pell, "Maggie");
  await expect(pell.getByText("You are standing in for Maggie.")).toBeVisible();
  const cast = await layFor(table, maggie);
  await table.dm.do("cast.reveal", { cast });
  await press(dm, "All moves");
  await expect(button(dm, "Take a rest")).toContainText("Finish or void Maggie's cast first.");
  await press(dm, "Close");
  await expect(pell).toHaveTitle(/^● Your move/);
  await checkScreen(pell, "stand-in");
  await press(pell, "Let it go");
  await visit(pell, "Grimoire");
  await pell.getByLabel("Whose knowledge").selectOption("Maggie");
  await press(pell, "Journal");
  await expect(thornWhipEntry(pell)).toBeVisible();
  await expect(pell.getByText("Daylight?")).toHaveCount(0);

  await expect(pell).not.toHaveTitle(/Your move/);
  await table.dm.do("rest.begin", { kind: "short" });
  await expect(pell).toHaveTitle(/^● Your move/);
  await table.dm.do("rest.end");

  await visit(maggie, "Hand");
  await press(maggie, "I am back");
  const leftOff = maggie.getByRole("region", { name: "Where we left off" });
  await expect(leftOff).toContainText(/While you were away.*Maggie casts Thorn Whip at the goblin/);
  await expect(pell.getByLabel("Whose knowledge")).toHaveCount(0);
  await press(leftOff, "Got it");
  await expect(leftOff).toHaveCount(0);
  await press(maggie, "Refill now");
  await maggie.getByRole("button", { name: /spend 1 hit die/ }).click();
  await expect(maggie.getByText("Your refill from the short rest")).toHaveCount(0);

  await dm.getByLabel("Message").fill("One.");
  await dm.getByLabel("Message").press("Shift+Enter");
  await dm.keyboard.type("Two.");
  await dm.keyboard.press("Enter");
  await expect.poll(() => lines(dm).first().innerText()).toContain("One.\nTwo.");
});

test("after three weeks each seat opens on last time and on what is new, until it is seen anywhere", async ({
  table,
}) => {
  await table.found({ magic: "both" });
  const mira = await table.absentPlayer("Mira", { class: "druid" });
  const brom = await table.absentPlayer("Brom", { class: "fighter" });
  const { character } = mira;
  await castThornWhip(table, mira);
  const { trial } = (
    await table.dm.do("test.call", {
      characters: [brom.character],
      attribute: "dex",
      reason: "The bridge gives way",
    })
  ).events[0];
  await table.dm.do("test.answer", { trial, side: 0 });
  await table.dm.do("character.retire", { character: brom.character, fallen: true });
  await table.dm.do("satchel.give", { character, cards: ["moon"] });
  await table.dm.do("character.update", { character, level: 6 });
  const { page } = (await table.dm.do("lore.compose", { voice: "bard" })).events[0];
  await table.dm.do("lore.give", { page, to: character });

  const dm = await sitWeeksLater(table, table.campaign.dm, DESKTOP);
  const summary = (screen) => screen.getByRole("region", { name: "Where we left off" });
  await expect(summary(dm).getByRole("listitem")).toHaveText([
    "Discovered: Thorn Whip.",
    /^The bridge gives way: Brom (succeeds|fails)/,
    "Loot: Mira finds 1 enchanted card.",
    "Levels: Mira reaches level 6.",
    "The company: Brom has fallen.",
  ]);
  await press(dm, "Recap and notes");
  await dm.getByLabel("Shared notes").fill("We crossed the *gorge*.");
  await dm.getByLabel("Secret notes").fill("The mayor cut the rope.");
  await press(dm, "Save the notes");
  await expect(button(dm, "Save the notes")).toHaveAttribute("aria-disabled", "true");
  const recap = dm.getByLabel("The recap, in Markdown");
  await expect(recap).toHaveValue(/\*\*\n\nWe crossed the \\\*gorge\\\*\.\n\n- Discovered: Thorn Whip/);
  await expect(recap).not.toHaveValue(/mayor/);
  await checkScreen(dm, "recap-notes");
  await press(dialog(dm), "Close");
  await expect(summary(dm)).toContainText("The mayor cut the rope.");
  await checkScreen(dm, "left-off-dm");

  const phone = await sitWeeksLater(table, mira, PHONE);
  const laptop = await sitWeeksLater(table, mira, DESKTOP);
  await expect(summary(phone)).toContainText(
    /New for you.*the Moon.*level.*a page of lore.*Last time.*gorge/,
  );
  await expect(summary(phone)).not.toContainText("mayor");
  await checkScreen(phone, "left-off-player");
  await expect(summary(laptop)).toBeVisible();
  await press(phone, "Got it");
  await expect(summary(laptop)).toHaveCount(0);
  const marks = laptop.getByRole("img", { name: "(new)" });
  await expect(marks).toHaveCount(3);
  await press(phone, "Satchel");
  await expect(marks).toHaveCount(2);
  await press(phone, "Sheet");
  await expect(marks).toHaveCount(1);
  await visit(phone, "Grimoire");
  await expect(marks).toHaveCount(0);
});
