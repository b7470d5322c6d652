// What people type, paste and press, in browsers that are set up in their own ways.
import { lines } from "./support/chronicle.mjs";
import { button, dialog, hand, move, press, visit } from "./support/controls.mjs";
import { druidsTable } from "./support/druid.mjs";
import { checkScreen, snapshot } from "./support/screens.mjs";
import { expect, test } from "./support/table.mjs";

async function type(field, text) {
  await field.clear();
  await field.pressSequentially(text);
  await expect(field).toHaveValue(text);
}

/** Does to each text node what Chrome's translator does. Its language is capitals. */
const translate = (page) =>
  page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.data.trim() || text.parentElement.closest("font, svg, option")) continue;
      const font = Object.assign(document.createElement("font"), { textContent: text.data.toUpperCase() });
      text.before(font);
      text.remove();
    }
  });

test("what is typed stays as typed, and is refused rather than changed", async ({ table }) => {
  const dm = await table.open({ magic: "both" });
  const maggie = await table.absentPlayer("Maggie", { class: "druid" });
  const purse = async () => (await table.dm.catchUp()).purses[maggie.character];

  await move(dm, "Loot and gold");
  const gold = dialog(dm).getByLabel("Gold", { exact: true });
  await type(gold, "2.5");
  await gold.press("Enter");
  await expect(gold).toHaveAccessibleDescription(/Type a whole number from 0 to/);
  await checkScreen(dm, "number-refused");
  await type(gold, "+50");
  await press(dialog(dm), "Add");
  await expect(gold).toHaveValue("");
  expect(await purse()).toBe(50);

  await test.step("Back closes one dialog at a time, and then leaves the page", async () => {
    await press(dialog(dm), "Close");
    await visit(dm, "Chronicle");
    await visit(dm, "Table");
    await move(dm, "Loot and gold");
    await press(dialog(dm), "Choose a card");
    for (const open of [2, 1]) {
      await expect(dm.locator("dialog")).toHaveCount(open);
      await dm.evaluate(() => history.back());
    }
    await expect(dm.locator("dialog")).toHaveCount(0);
    await expect(dm).toHaveURL(/#\/table$/);
    await dm.evaluate(() => history.back());
    await expect(dm).toHaveURL(/#\/chronicle$/);
  });

  await test.step("a long paste is kept whole until it is shortened, and an address is a link", async () => {
    const message = dm.getByLabel("Message");
    await message.focus();
    await dm.keyboard.insertText("a".repeat(2005));
    await message.press("Enter");
    await expect(dm.getByText("That is 5 characters too long: 2,000 fit.")).toBeVisible();
    await expect(message).toHaveValue("a".repeat(2005));
    await message.fill("The map (https://maps.example/crypt).");
    await message.press("Enter");
    await expect(lines(dm).first().getByRole("link")).toHaveAttribute("href", "https://maps.example/crypt");
    await expect(dm.getByText("aaaa")).toHaveCount(0);
  });

  await test.step("edits to a spell outlive Escape and a reload", async () => {
    await visit(dm, "Spell list");
    await press(dm.getByRole("group", { name: "Part of the spell list" }), "Spells");
    await dm.getByLabel("Find a spell").fill("Thorn Whip");
    await dm.getByText("Thorn Whip", { exact: true }).click();
    const digest = dialog(dm).getByLabel("What it does");
    await press(dm, "Edit spell");
    await digest.fill("A vine of glass.");
    await dm.keyboard.press("Escape");
    await dm.reload();
    await press(dm, "Edit spell");
    await expect(digest).toHaveValue("A vine of glass.");
    await press(dialog(dm), "Discard them");
    await expect(digest).toHaveValue(/A barbed vine/);
    await dm.keyboard.press("Escape");
  });

  await test.step("H is known by its place on other keyboards, and by its letter on Latin ones", async () => {
    let hidden = false;
    for (const [key, code, toggles] of [
      ["р", "KeyH", true],
      ["d", "KeyH", false],
      ["η", "KeyH", true],
      ["י", "KeyH", true],
      ["h", "KeyJ", true],
    ]) {
      await dm.locator("body").dispatchEvent("keydown", { key, code });
      hidden = hidden !== toggles;
      await expect(button(dm, "Hide secrets")).toHaveAttribute("aria-pressed", String(hidden));
    }
  });
});

test("a page stays true when it is translated, shown in forced colours, or printed", async ({ table }) => {
  const { maggie } = await druidsTable(table);
  const style = (part, name) => part.evaluate((element, name) => getComputedStyle(element)[name], name);
  const tab = (name) => maggie.getByRole("group", { name: "Maggie" }).getByRole("button", { name });

  await maggie.emulateMedia({ forcedColors: "active" });
  const slot = (corner) => style(maggie.locator(`.builder-slot-${corner}`), "backgroundImage");
  expect(await slot("focus")).not.toBe(await slot("fulcrum"));
  expect(await style(button(hand(maggie), "Strength").locator(".card-face"), "backgroundImage")).not.toBe(
    "none",
  );
  expect(await style(tab("Hand"), "outlineStyle")).toBe("solid");
  expect(await style(tab("Sheet"), "outlineStyle")).toBe("none");
  await snapshot(maggie, "forced-hand");
  await maggie.emulateMedia({ forcedColors: "none" });

  await translate(maggie);
  await table.deal(maggie, ["strength", "tower"]);
  await expect(maggie.locator(".builder-cards > legend")).toHaveText(/^Maggie · 2 of \d+ cards$/);
  await tab("Sheet").click();
  await press(maggie, "Edit");
  const level = dialog(maggie).locator("output");
  const before = Number(await level.textContent());
  for (const more of [1, 2]) {
    await translate(maggie);
    await press(dialog(maggie), "Level: one more");
    await expect(level).toHaveText(String(before + more));
  }
  await expect(dialog(maggie).getByRole("heading")).toHaveText("EDIT MAGGIE");

  await maggie.emulateMedia({ forcedColors: "active" });
  const option = (name) => dialog(maggie).locator(".choice label", { hasText: name });
  expect(await style(option("Druid"), "outlineStyle")).toBe("solid");
  expect(await style(option("Bard"), "outlineStyle")).toBe("none");
  await snapshot(maggie, "forced-form");
  await maggie.emulateMedia({ forcedColors: "none" });

  await type(dialog(maggie).getByLabel("Wisdom"), "+12");
  await type(dialog(maggie).getByLabel("Charisma"), "1e1");
  await dialog(maggie).getByRole("button", { name: "Save" }).click();
  await expect(dialog(maggie).getByLabel("Charisma")).toBeFocused();
  await type(dialog(maggie).getByLabel("Charisma"), "9");
  await dialog(maggie).getByRole("button", { name: "Save" }).click();
  await expect(maggie.locator("dialog")).toHaveCount(0);
  const [saved] = (await table.dm.catchUp()).characters;
  expect(saved).toMatchObject({ level: before + 2, abilities: { wis: 12, cha: 9 } });

  await maggie.emulateMedia({ media: "print" });
  for (const page of ["character/-/sheet", "rules", "chronicle"]) {
    await maggie.evaluate((hash) => (location.hash = hash), `#/${page}`);
    await expect(maggie.locator(page === "chronicle" ? "main time" : "main .panel").first()).toBeVisible();
    const palest = await maggie.evaluate(() => {
      const words = [...document.querySelectorAll("main :is(h1, h2, p, dt, dd, td, time, a)")];
      const lightness = (part) =>
        getComputedStyle(part)
          .color.match(/\d+/g)
          .reduce((sum, each) => sum + each / 3, 0);
      return Math.max(...words.map(lightness));
    });
    expect(palest, page).toBeLessThan(90);
    await snapshot(maggie, `print-${page.split("/")[0]}`);
  }
});
