// A table's own test deck, triggers, floors and the oracle. Each deck is so small that any card will do.
import { readFileSync } from "node:fs";
import { button, dialog, move, openSettings, press, visit } from "./support/controls.mjs";
import { choose, fileOf } from "./support/files.mjs";
import { checkScreen } from "./support/screens.mjs";
import { expect, test } from "./support/table.mjs";

const ALONE = { magic: "off", attributes: ["Grit"] };
const SHEET = { class: undefined, abilities: { Grit: 12 } };

const pick = (within, name) => within.getByRole("radio", { name, exact: true }).check();

test("the DM edits a deck beside its odds, and takes it to a spreadsheet and back", async ({ table }) => {
  const dm = await table.open(ALONE);
  await openSettings(dm);
  await press(dm, "Edit cards");
  const editor = dm.getByRole("dialog", { name: "The table’s test deck" });
  const figuresAt = (target) =>
    editor.getByRole("row").filter({ has: dm.getByRole("rowheader", { name: String(target), exact: true }) });

  await test.step("the odds follow each change", async () => {
    await editor.getByText("The exact figures").click();
    await press(editor, "Majors only");
    await expect(figuresAt(10)).toContainText("50.0%60.3%50.0%");
    await press(editor, "A fifth suit");
    for (const name of ["Swords", "Wands", "Pentacles"])
      await press(editor.getByRole("region", { name }), "Leave all out");
    await press(editor, "Leave out The World");
    await press(editor, "The Sun is worth 19");
    await dialog(dm).getByLabel("Value").fill("2");
    await press(dialog(dm), "Done");
    await press(editor.getByRole("region", { name: "Majors" }), "Add a card");
    await dialog(dm).getByLabel("Name").fill("The Drowned Bell");
    await checkScreen(dm, "deck-new-card");
    await press(dialog(dm), "Done");
    await press(editor.getByRole("region", { name: "Stars" }), "Name, theme");
    await dialog(dm).getByLabel("Name").fill("Lanterns");
    await dialog(dm).getByLabel("Theme").fill("omens");
    await checkScreen(dm, "deck-suit");
    await press(dialog(dm), "Done");
    // 13 majors and 18 pips of 50 cards.
    await expect(figuresAt(10)).toContainText("62.0%60.3%50.0%");
    await button(editor, "Leave out Ace of Lanterns").scrollIntoViewIfNeeded();
    await checkScreen(dm, "deck-editor");
    await press(editor, "Use and shuffle");
    await expect(dm.getByRole("main")).toContainText("50 cards");
  });

  await test.step("its export brings it back", async () => {
    await press(dm, "Edit cards");
    await press(editor, "No courts");
    await press(editor, "A spreadsheet");
    const [saved] = await Promise.all([dm.waitForEvent("download"), press(dialog(dm), "Excel")]);
    await dialog(dm).getByLabel("Or paste cells").fill("The Sun\nThe Towr");
    await press(dialog(dm), "Preview these cells");
    await expect(dialog(dm)).toContainText("Row 2: “The Towr” is not a standard card");
    await press(dialog(dm), "Back");
    await choose(button(dialog(dm), "Choose a file"), fileOf("deck.xlsx", readFileSync(await saved.path())));
    await expect(dialog(dm)).toContainText("50 cards, with 43 standard cards left out, and 1 value changed.");
    await checkScreen(dm, "deck-spreadsheet");
    await press(dialog(dm), "Show these cards");
    await expect(button(editor, "The Sun is worth 2")).toBeVisible();
    await expect(editor.getByRole("region", { name: "Lanterns" })).toContainText("Theme: omens");
  });
});

test("a new card is drawn against a floor, with its trigger and its art, and stays as it was", async ({
  table,
}) => {
  const dm = await table.open(ALONE);
  const { deck } = await table.campaign.dm.ask("POST", "test-deck/preview", {
    body: "The Comet\tStars\t1\t\tomens\nThe Long Night\tStars\t1\n",
    headers: { "content-type": "text/plain" },
  });
  await table.dm.do("deck.define", deck);
  const ada = await table.player("Ada", SHEET);
  const NEW_CARD = { name: /The Comet|The Long Night/ };

  await press(ada, "Triggers");
  await pick(dialog(ada), "A suit");
  await dialog(ada).getByLabel("The line").fill("The sky answers.");
  await press(dialog(ada), "Add the trigger");
  await expect(dialog(ada).getByRole("listitem")).toContainText("Stars: The sky answers.");
  await checkScreen(ada, "deck-triggers");
  await press(dialog(ada), "Close");

  await press(ada, "Grit");
  await expect(dialog(ada)).toContainText("This deck 100%");
  await dialog(ada).getByText("Add a floor").click();
  await press(dialog(ada), "Floor: one more");
  await expect(dialog(ada)).toContainText(/This deck 0%.*d20 55%/);
  await press(dialog(ada), "Draw a card");
  await expect(ada.getByRole("region", { name: "Ada", exact: true })).toContainText(
    /Failure.*not above the floor.*The sky answers\..*omens/,
  );
  await checkScreen(ada, "deck-result");

  await openSettings(dm);
  const picture = await dm.screenshot({ clip: { x: 0, y: 0, width: 30, height: 50 } });
  await choose(button(dm, "Choose a zip"), [
    fileOf("comet.png", picture),
    fileOf("79 LongNight.png", picture),
  ]);
  await press(dm, "Use 2 pictures");
  await expect(
    ada.getByRole("region", { name: "Ada", exact: true }).getByRole("img", NEW_CARD).locator("img"),
  ).toBeVisible();

  await table.dm.do("deck.define", {});
  await ada.reload();
  await visit(ada, "Chronicle");
  await expect(ada.locator(".test-line").getByRole("img", NEW_CARD)).toBeVisible();
  await expect(ada.locator(".test-line")).toContainText("floor 1, drew 1.");
});

test("an X-in-6 and the oracle are one step from the tests, and the table sees the card", async ({
  table,
}) => {
  const dm = await table.open(ALONE);
  const ada = await table.player("Ada", SHEET);
  await press(ada, "Ask the oracle");
  await pick(dialog(ada), "2 in 6");
  await checkScreen(ada, "oracle-form");
  await press(dialog(ada), "Draw a card");
  for (const page of [ada, dm])
    await expect(page.getByRole("region", { name: "A 2-in-6 chance" })).toContainText(
      /Success.*counts as [12]|Failure.*counts as [3-6]/,
    );
  await expect(ada.getByRole("dialog")).toHaveCount(0);
  await checkScreen(ada, "oracle-result");

  await table.dm.do("settings.update", { settings: { cards: "real" } });
  await move(dm, "Ask the oracle");
  await dialog(dm).getByLabel("Question").fill("What lies below?");
  await press(dialog(dm), "Draw a card");
  await press(dialog(dm), "The Moon");
  await expect(dm.getByRole("dialog")).toHaveCount(0);
  await ada.reload();
  await expect(ada.getByRole("region", { name: "The oracle" })).toContainText(/What lies below\?.*The Moon/);
});
