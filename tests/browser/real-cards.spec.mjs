// Evenings with a real deck: the app is told what was laid and drawn.
import { beginRest, button, dialog, move, openSettings, press, visit } from "./support/controls.mjs";
import { checkScreen, inSight, snapshot } from "./support/screens.mjs";
import { expect, PHONE, test } from "./support/table.mjs";

const TRACES = /\bpile\b|\d+\sof\s\d+ cards|\d\u00a0of\u00a0\d|Still in hand|cannot cast/;
const castLine = (dm) => dm.getByRole("region", { name: "Cards on the table" });
const lastCast = (page) => page.getByRole("region", { name: "The last cast" });

async function tap(within, ...names) {
  for (const name of names) await within.getByRole("button", { name, exact: true }).tap();
}

async function enter(box, text) {
  await box.fill(text);
  await box.press("Enter");
}

/** Presses a button that prints, and gives the text and the number of sheets. */
async function printed(page, name) {
  await page.evaluate(() => {
    window.printing = new Promise((resolve) => {
      window.print = resolve;
    });
  });
  await press(page, name);
  await page.evaluate(() => window.printing);
  await page.emulateMedia({ media: "print" });
  await snapshot(page, name);
  const text = await page.locator("body").innerText();
  const pdf = await page.pdf({
    format: "Letter",
    margin: { top: "15mm", bottom: "15mm", left: "15mm", right: "15mm" },
  });
  await page.emulateMedia({ media: "screen" });
  return { text, sheets: pdf.toString("latin1").match(/\/Type \/Page\b/g).length };
}

test("an evening with real cards and phones", async ({ table }) => {
  const dm = await table.open({ reveal: "auto", checks: "tarot", aces: "blackjack", lending: "on" });
  const maggie = await table.player("Maggie", { class: "druid", level: 3, abilities: { wis: 16 } }, PHONE);
  await table.absentPlayer("Oswin", { class: "wizard" });
  const tv = await table.sit(await table.campaign.watch("Telly"));
  await openSettings(dm);
  await dm.getByRole("radio", { name: "We use our own" }).click();
  await press(dialog(dm), "Change it");
  await visit(dm, "Table");
  await tv.goto(`${tv.url().split("#")[0]}#/tv`);

  await test.step("a stand-in and two cards are five taps, and the DM reveals", async () => {
    await maggie.getByLabel("Target", { exact: true }).fill("the goblin");
    await inSight(button(maggie, "The Hermit"));
    await checkScreen(maggie, "real-naming");
    await tap(maggie, "Cups", "Three of Cups", "Strength", "Wands", "Five of Wands", "Lay the asterism");
    await expect(dm.getByRole("heading", { name: "Thorn Whip" })).toBeVisible();
    await expect(maggie.getByText("Leave the cards where they lie.")).toBeVisible();
    await expect(tv.getByText("as the Hermit", { exact: true })).toBeVisible();
    for (const page of [maggie, tv])
      await expect(page.getByRole("heading", { name: "Thorn Whip" })).toHaveCount(0);
    for (const page of [dm, maggie, tv]) await expect(page.locator("body")).not.toContainText(TRACES);
    await expect(maggie.getByText("Hand", { exact: true })).toHaveCount(0);
    await press(dm, "Reveal to Maggie");
  });

  await test.step("the check is a real card, and the app says what burns", async () => {
    await press(maggie, "Choke it back");
    await tap(dialog(maggie), "Swords", "Two of Swords");
    for (const page of [maggie, tv])
      await expect(lastCast(page)).toContainText("Burn the Five of Wands; take the other two back.");
    await snapshot(maggie, "real-choked");
    await press(maggie, "Done");
  });

  await test.step("a test asks for a card onto an ace and for an edge's second, and knows what is out", async () => {
    await table.dm.do("test.call", { characters: [maggie.character], attribute: "wis", edge: "advantage" });
    await press(maggie, "Turn your card");
    const asking = dialog(maggie);
    await tap(asking, "Swords");
    await tap(asking, "Two of Swords, out");
    await expect(asking).toContainText("The Two of Swords is already out.");
    await tap(asking, "Ace of Swords");
    await expect(asking).toContainText("An ace takes another card.");
    await checkScreen(maggie, "real-draw");
    await tap(asking, "Five of Swords");
    await expect(asking).toContainText("Advantage and disadvantage take two draws.");
    await tap(asking, "Majors", "The Fool");
    await expect(maggie.getByText("Critical success", { exact: true })).toBeVisible();
    await expect(maggie.getByText("Shuffle every card back into the deck.")).toBeVisible();
    await press(maggie, "Done");
  });

  await test.step("a deck of the table's own is tapped in the same way", async () => {
    await table.dm.do("deck.define", {
      add: [{ card: "x-storm", name: "The Storm", suit: "Skies", value: 3 }],
    });
    await table.dm.do("test.call", { characters: [maggie.character], attribute: "wis" });
    await press(maggie, "Turn your card");
    await tap(dialog(maggie), "Skies");
    await snapshot(maggie, "real-own-deck");
    await tap(dialog(maggie), "The Storm");
    await expect(maggie.getByText("Leave what was drawn out of the deck.")).toBeVisible();
    await expect(button(tv, "Test deck")).toContainText("78 left · 1 out");
    await press(maggie, "Done");
  });

  await test.step("a rest says how many may be held, and counts hit dice", async () => {
    await beginRest(dm, "Short");
    const refills = maggie.getByRole("list", { name: "Refills" });
    await expect(refills).toContainText("Maggie may hold 9 cards 3 hit dice left");
    await checkScreen(maggie, "real-rest");
    await press(refills, "Spend a hit die");
    await expect(tv.getByRole("list", { name: "Refills" })).toContainText("2 hit dice left");
    await press(dm, "End the rest");
  });

  await test.step("what was learned is a hint, and outlasts a change back and its undoing", async () => {
    await tap(maggie, "The Hermit", "Strength", "Wands", "Five of Wands");
    await expect(maggie.getByRole("region", { name: "Hints" })).toContainText("You know: this is Thorn Whip");
    await snapshot(maggie, "real-laid");
    await table.dm.do("settings.update", { settings: { cards: "dealt" } });
    await expect(maggie.getByText("9 of 9 cards")).toBeVisible();
    await table.dm.do("undo");
    await expect(maggie.getByRole("region", { name: "Hints" })).toContainText("Thorn Whip");
    await expect(maggie.locator("body")).not.toContainText("9 of 9 cards");
  });

  await test.step("a lender is one tap more, and the DM's typing is not disturbed", async () => {
    await castLine(dm).getByRole("textbox").fill("osw: mag tow 8w from mag");
    await tap(maggie, "Aim at the goblin", "Oswin lent one", "Lay the asterism");
    await expect(dm.getByRole("region", { name: "Maggie's cast" })).toContainText("Oswin lent one.");
    await dm.keyboard.press("Enter");
    await expect(dm.getByRole("region", { name: "Oswin's cast" })).toContainText("Maggie lent one.");
  });
});

test("an evening with real cards in which only the DM has a device", async ({ table }) => {
  const dm = await table.browse();
  await dm.goto(table.server.hostLink);
  await dm.getByLabel("Campaign name").fill("The Kitchen Table");
  await dm.getByRole("radio", { name: "All of it" }).check();
  await dm.getByRole("radio", { name: "We use our own" }).check();
  await press(dm, "Open the table");
  await visit(dm, "Characters");
  for (const [name, calling] of [
    ["Maggie", "Druid"],
    ["Oswin", "Wizard"],
  ]) {
    if (name === "Oswin") await press(dm, "New character");
    await dm.getByLabel("Character name").fill(name);
    await dm.getByRole("radio", { name: calling }).check();
    await dm.getByLabel("Character name").press("Enter");
    await expect(dm.getByText(`You are acting for ${name}`)).toBeVisible();
  }
  await visit(dm, "Table");
  const box = castLine(dm).getByRole("textbox");

  await test.step("cards that will not do are refused with the cause, and stay typed", async () => {
    await enter(box, "mag her 8w");
    await expect(castLine(dm)).toContainText("The Hermit is a focus; it goes on the left.");
    await enter(box, "8w tow 8w");
    await expect(castLine(dm)).toContainText("The Eight of Wands is named twice.");
    await checkScreen(dm, "real-typed");
    await expect(box).toHaveValue("8w tow 8w");
    await box.fill("");
    await box.blur();
  });

  await test.step("a key, a few letters and Enter show the spell", async () => {
    await dm.keyboard.press("c");
    await expect(box).toBeFocused();
    await dm.keyboard.type("her str 5w\n");
    await inSight(dm.getByRole("heading", { name: "Thorn Whip" }), button(dm, "Reveal to Maggie"));
    await expect(box).toBeHidden();
    await checkScreen(dm, "real-dm");
    await dm.keyboard.press("r");
    await press(dm, "Let it go");
    await expect(lastCast(dm)).toContainText("Burn the Hermit, Strength and the Five of Wands.");
  });

  await test.step("a healing spell turns Death over", async () => {
    await enter(box, "osw: mag dea 2c at Maggie");
    await press(dm, "Swap spell");
    await enter(dm.getByLabel("Spell", { exact: true }), "Cure Wounds");
    await press(dm, "Let it go");
    await expect(lastCast(dm)).toContainText("Oswin casts Cure Wounds at Maggie.");
    await expect(lastCast(dm)).toContainText("Turn Death upside down, then burn all three.");
    await snapshot(dm, "real-dm-burn");
  });

  await test.step("the DM types what each draws, and a card that is out is refused", async () => {
    await move(dm, "Call a test");
    await press(dialog(dm), "Call the test");
    await press(dm, "Draw for Maggie");
    const drawn = dialog(dm).getByLabel("Or type it");
    await expect(drawn).toBeFocused();
    await enter(drawn, "2c");
    await expect(
      dm.getByRole("region", { name: "Maggie" }).getByText("Leave what was drawn out of the deck."),
    ).toBeVisible();
    await press(dm, "Draw for Oswin");
    await enter(drawn, "2c");
    await expect(dialog(dm)).toContainText("The Two of Cups is already out.");
    await snapshot(dm, "real-dm-draw");
    await enter(drawn, "sun");
    await expect(button(dm, "Test deck")).toContainText("76 left");
  });

  await test.step("a long rest says what to shuffle and how many to hold", async () => {
    await beginRest(dm, "Long");
    await expect(dm.getByText("Shuffle the burned and discarded cards back in.")).toBeVisible();
    await expect(dm.getByRole("list", { name: "Refills" })).toContainText("Oswin may hold 9 cards");
    await snapshot(dm, "real-dm-rest");
    await press(dm, "End the rest");
  });

  await test.step("each player goes home with a journal and an aid", async () => {
    await press(dm, "Manage Maggie");
    await press(dialog(dm), "Open the sheet");
    const aid = await printed(dm, "Print a casting aid");
    expect(aid.sheets).toBe(1);
    for (const words of [
      "Focus, on the left",
      "Fulcrum, on the right",
      "Cathexis, on top",
      "Innate arcana: the Hermit",
      "holds up to 9 cards",
    ])
      expect(aid.text).toContain(words);
    const journal = await printed(dm, "Print the journal");
    expect(journal.text).toMatch(/^Maggie’s journal.*Thorn Whip/s);
    expect(journal.text).toContain("Cure Wounds");
  });
});
