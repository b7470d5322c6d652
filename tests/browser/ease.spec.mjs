// How little the table asks of its players: few taps, no mouse, no manual, a small download.
import { announcements, button, dialog, hand, lay, press, visit } from "./support/controls.mjs";
import { checkScreen } from "./support/screens.mjs";
import { DESKTOP, expect, PHONE, test } from "./support/table.mjs";

const CARDS = ["three-of-cups", "strength", "five-of-wands", "tower", "two-of-swords"];
const THORN_WHIP = ["Five of Wands", "Strength", "Three of Cups"];

async function druidsTable(table, settings, device) {
  const dm = await table.open(settings);
  const maggie = await table.player("Maggie", { class: "druid" }, device);
  await table.deal(maggie, CARDS);
  await expect(hand(maggie).getByRole("button")).toHaveCount(CARDS.length);
  return { dm, maggie };
}

test("laying a spell is a target and four taps, and its reveal is one key", async ({ table }) => {
  const { dm, maggie } = await druidsTable(table);
  await maggie.getByLabel("Target", { exact: true }).fill("the goblin");
  for (const card of THORN_WHIP) await button(hand(maggie), card).tap();
  await button(maggie, "Lay the asterism").tap();
  await expect(button(dm, "Reveal to Maggie")).toBeVisible();
  await dm.keyboard.press("r");
  await expect(maggie.getByRole("heading", { name: "Thorn Whip" })).toBeVisible();
});

/** Presses Tab until the control has the focus. */
async function tabTo(page, control) {
  await expect(control).toBeVisible();
  for (let presses = 0; presses < 100; presses++) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${control}`);
}

async function enter(page, name, within = page) {
  await tabTo(page, button(within, name));
  await page.keyboard.press("Enter");
}

test("a cast, a rest and a test need only a keyboard, and their results are announced", async ({ table }) => {
  const { dm, maggie } = await druidsTable(table, {}, DESKTOP);
  await tabTo(maggie, maggie.getByLabel("Target", { exact: true }));
  await maggie.keyboard.type("the goblin");
  for (const card of THORN_WHIP) await enter(maggie, card, hand(maggie));
  await expect(announcements(maggie)).toContainText("Three of Cups, as the Hermit");
  await enter(maggie, "Lay the asterism");
  await enter(dm, "Reveal to Maggie");
  await expect(announcements(maggie)).toContainText("Thorn Whip gathers");
  await enter(maggie, "Let it go");
  await expect(announcements(maggie)).toContainText("casts Thorn Whip at the goblin");

  await enter(dm, "Short rest");
  await expect(button(maggie, "Refill")).toBeVisible();
  await enter(maggie, "The Tower", hand(maggie));
  await enter(maggie, "Refill");
  await enter(maggie, "Discard and draw", dialog(maggie));
  await expect(announcements(maggie)).toContainText("spends 1 hit die");
  await enter(dm, "End the rest");

  await enter(maggie, "Tests");
  await enter(maggie, "Wisdom");
  await enter(maggie, "Draw");
  await expect(announcements(maggie)).toContainText(/Maggie.*Wisdom/);
});

test("one key takes every secret off the DM's screen", async ({ table }) => {
  const { dm, maggie } = await druidsTable(table);
  await table.dm.do("character.create", { name: "The Lich", class: "wizard", abilities: {}, hidden: true });
  await lay(maggie, "the goblin", THORN_WHIP);
  await press(dm, "Reveal to Maggie");
  const main = dm.getByRole("main");
  const chronicle = dm.getByRole("list", { name: "Chronicle" });
  await expect(chronicle).toContainText("Thorn Whip gathers inside Maggie. Not everyone knows this.");
  await expect(chronicle.getByRole("listitem").filter({ hasText: "aims at" })).not.toContainText(
    "Not everyone",
  );
  await expect(main).toContainText("The Lich");
  await expect(main.getByRole("img", { name: "The Tower" }).first()).toBeVisible();

  await dm.keyboard.press("h");
  await expect(chronicle).toContainText("A spell gathers");
  await expect(main).not.toContainText(/Thorn Whip|The Lich/);
  await expect(main.getByRole("img", { name: "The Tower" })).toHaveCount(0);
  await checkScreen(dm, "secrets-hidden");
});

test("a table that rolls its own dice types the number, and the rules say so", async ({ table }) => {
  const { dm, maggie } = await druidsTable(table);
  await visit(dm, "Settings");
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

test("with magic off, no page says a word about spells", async ({ table }) => {
  const dm = await table.open({ magic: "off" });
  const pell = await table.player("Pell");
  for (const page of [dm, pell]) {
    await press(page, "More");
    const titles = await page.locator("nav a, dialog a[href*='#/']").allInnerTexts();
    await press(page, "Close");
    expect(titles.length).toBeGreaterThan(5);
    for (const title of titles) {
      await visit(page, title);
      await expect(page.getByText("One moment…")).toHaveCount(0);
      await expect(page.locator("body")).not.toContainText(/spell|fulcrum|cathexis|caster/i, {
        useInnerText: true,
      });
      if ((await page.getByRole("navigation").count()) === 0) await page.goBack();
    }
  }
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

test("the practice table leads one person through a cast, a cancel, a rest and a test", async ({ table }) => {
  const page = await table.browse();
  await page.goto(table.server.url);
  await press(page, "Try a practice table");
  const maggie = page.frameLocator("[title*=Maggie]");
  const dm = page.frameLocator("[title*=DM]");

  await lay(maggie, "the goblin", THORN_WHIP);
  await expect(page.getByText("Step 2 of")).toBeVisible();
  await checkScreen(page, "practice");
  await press(dm, "Reveal to Maggie");
  await press(maggie, "Let it go");
  await lay(maggie, "Brother Oswin", ["The High Priestess", "The Star", "Two of Swords"]);
  await press(dm, "Reveal to Maggie");
  await press(maggie, "Choke it back");
  await expect(button(maggie, "Channel it").or(hand(maggie))).toBeVisible();
  if (await button(maggie, "Channel it").isVisible()) {
    await press(maggie, "Channel it");
    await press(maggie, "Make the check");
  }
  await expect(page.getByText("Step 7 of")).toBeVisible();
  await press(dm, "Short rest");
  await press(maggie, "Refill");
  await expect(page.getByText("Step 9 of")).toBeVisible();
  await press(dm, "End the rest");
  await press(maggie, "Tests");
  await press(maggie, "Wisdom");
  await press(maggie, "Draw");
  await expect(page.getByText("That is the game")).toBeVisible();

  await page.setViewportSize(PHONE.viewport);
  await press(page, "The DM's table");
  await expect(button(dm, "Long rest")).toBeVisible();
  await checkScreen(page, "practice-phone");
});

test("a player's first load is at most 250 KB, fonts and deck included", async ({ table }) => {
  await table.found();
  const page = await table.browse(PHONE);
  const sizes = [];
  page.on("requestfinished", (request) => sizes.push(request.sizes().catch(() => null)));
  await page.goto(`${table.server.url}c/${table.campaign.id}/#invite=${table.campaign.invite}`);
  await page.getByLabel("Your name").fill("Maggie");
  await press(page, "Take a seat");
  await page.getByLabel("Character name").fill("Maggie");
  await page.getByRole("radio", { name: "Druid" }).check();
  await press(page, "Join the party");
  await expect(hand(page)).toBeVisible();
  await page.evaluate(() => document.fonts.ready);

  const bytes = (await Promise.all(sizes)).reduce(
    (sum, size) => sum + Math.max(0, size?.responseBodySize ?? 0),
    0,
  );
  test.info().annotations.push({ type: "bytes", description: String(bytes) });
  expect(bytes).toBeGreaterThan(100_000);
  expect(bytes).toBeLessThanOrEqual(250_000);
});
