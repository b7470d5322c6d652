// Looking back: pages, search and the recap.
import { readFile } from "node:fs/promises";
import { chronicle, lines } from "./support/chronicle.mjs";
import { dialog, press, visit } from "./support/controls.mjs";
import { layFor } from "./support/druid.mjs";
import { checkScreen } from "./support/screens.mjs";
import { expect, test } from "./support/table.mjs";

test("the chronicle pages back, is searched and filtered, and gives a recap", async ({ table }) => {
  await table.found();
  const maggie = await table.player("Maggie", { class: "druid" });
  await table.absentPlayer("Pell", { class: "bard" });
  const cast = await layFor(table, maggie);
  await table.dm.do("cast.reveal", { cast });
  await table.dm.do("cast.complete", { cast });
  await table.dm.do("chat.say", { text: "The mayor is a ghoul.", to: maggie.seat.id });
  for (let line = 0; line < 120; line++) await table.dm.do("chat.say", { text: `Line ${line}` });

  await maggie.reload();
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
  await expect(recap).toHaveValue(/^\*\*The Sunken Choir, .*\*\*\n\n- Discovered: Thorn Whip\.\n$/);
  await maggie.getByLabel("Every line").check();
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

test("the chronicle pages back through thousands of lines", async ({ table }) => {
  await table.found();
  const lines = Array.from({ length: 2000 }, (_, at) => `Chapter ${at + 1}`);
  for (const name of lines) await table.dm.do("campaign.rename", { name });
  const dm = await table.sit(table.campaign.dm);
  await visit(dm, "Chronicle");
  const shown = dm.getByRole("list", { name: "Chronicle" }).getByRole("listitem");
  await expect(shown.first()).toContainText("Chapter 2000");
  const page = await shown.count();
  await table.dm.do("campaign.rename", { name: "Chapter 2001" });
  await press(dm, "Earlier");
  await expect(shown).toHaveCount(page * 2 + 1);
  const numbers = (await shown.allInnerTexts()).map((line) => Number(line.match(/Chapter (\d+)/)[1]));
  expect(numbers).toEqual(numbers.map((_, at) => 2001 - at));
});

test("a chronicle that is open all evening stays short, and loses no line", async ({ table }) => {
  const dm = await table.open();
  const shown = dm.getByRole("list", { name: "Chronicle" }).getByRole("listitem");
  await expect(shown).toHaveCount(1);
  for (let line = 1; line <= 350; line++) await table.dm.do("chat.say", { text: `Line ${line}` });
  await expect(shown.first()).toContainText("Line 350");
  await expect.poll(() => shown.count()).toBeLessThanOrEqual(200);
  const before = await shown.count();
  await press(dm, "Earlier");
  await expect.poll(() => shown.count()).toBeGreaterThan(before);
  const numbers = (await shown.allInnerTexts()).map((line) => Number(line.match(/Line (\d+)/)[1]));
  expect(numbers).toEqual(numbers.map((_, at) => 350 - at));
});
