// Every screen at both sizes, at a crowded table: each passes axe, and fits 320 px and doubled text.
import {
  beginRest,
  button,
  dialog,
  hand,
  lay,
  openSettings,
  press,
  rule,
  visit,
} from "./support/controls.mjs";
import { checkScreen, misfitsOn, violationsOn, withDoubledText } from "./support/screens.mjs";
import { DESKTOP, expect, PHONE, test } from "./support/table.mjs";

const LONG_NAME = "Bartholomew Fitzwilliam-Featherstonehaugh the Unabridged of Llanfairpwllgwyngyll";
const OTHERS = [
  ["Brother Oswin", "cleric"],
  [LONG_NAME, "paladin"],
  ["Василиса Премудрая", "sorcerer"],
  ["安倍晴明", "wizard"],
  ["شهرزاد", "bard"],
  ["Pell", "ranger"],
  ["<b>Nyx</b>", "warlock"],
];
// biome-ignore format: a hand
const TWELVE_CARDS = [
  "magician", "strength", "tower", "moon", "two-of-swords", "ace-of-swords", "five-of-wands", "king-of-wands",
  "three-of-cups", "queen-of-cups", "eight-of-pentacles", "ten-of-pentacles",
];

for (const [size, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  const check = (page, name) => checkScreen(page, `${size}-${name}`);

  test(`the way in, on a ${size}`, async ({ table }) => {
    const page = await table.browse(device);
    await page.goto(table.server.hostLink);
    await page.getByLabel("Campaign name").fill("The Sunken Choir");
    await check(page, "home");
    await press(page, "Open the table");
    const invite = await page.getByLabel("Invite link").inputValue();
    await check(page, "empty-table");
    await page.goto(invite.replace(/=.*/, "=mistyped").replace(/c\/.*\//, "c/s1-nothing/"));
    await expect(page.getByText("This link did not open")).toBeVisible();
    await check(page, "bad-link");
    await page.goto(invite);
    await page.getByLabel("Your name").fill("Ada");
    await check(page, "join");
    await press(page, "Take a seat");
    await expect(button(page, "Join the party")).toContainText("Choose a class");
    await page.getByRole("radio", { name: "Druid" }).check();
    await check(page, "new-character");
    await page.goto(table.server.url);
    await expect(page.getByRole("link", { name: "Play as Ada" })).toBeVisible();
    await expect(page.getByRole("link", { name: "Run the table" })).toBeVisible();
    await check(page, "home-again");
  });

  test(`a crowded table, on a ${size}`, async ({ table }) => {
    const dm = await table.open({}, device);
    const maggie = await table.player("Maggie", { class: "druid", level: 14 }, device);
    await table.deal(maggie, TWELVE_CARDS);
    for (const [name, calling] of OTHERS) await table.absentPlayer(name, { class: calling, level: 3 });
    await expect(dm.getByRole("heading", { name: "<b>Nyx</b>" })).toBeVisible();
    await check(maggie, "hand");

    await lay(maggie, "Brother Oswin", ["Five of Wands", "Strength", "Three of Cups"]);
    await expect(button(maggie, "Take it back")).toBeVisible();
    await check(maggie, "laid");
    await check(dm, "reveal");
    await rule(dm, "Give a bonus");
    await check(dm, "bonus");
    await press(dm, "Close");
    await press(dm, "Reveal to Maggie");
    await expect(button(maggie, "Redirect")).toBeVisible();
    await check(maggie, "revealed");
    await press(maggie, "Redirect");
    await check(maggie, "redirect");
    await press(maggie, "Close");
    await table.dm.do("cast.adjust", { cast: (await table.dm.catchUp()).casts[0].id, bonus: -20 });
    await press(maggie, "Choke it back");
    await expect(button(maggie, "Channel it")).toBeVisible();
    await check(maggie, "erupting");
    await press(maggie, "Let it go");
    await press(maggie, "Let it go anyway");
    await expect(maggie.getByRole("region", { name: "The last cast" })).toBeVisible();
    await check(maggie, "burned");

    await beginRest(dm, "Short");
    await press(hand(maggie), "The Moon");
    await check(maggie, "refill");
    await check(dm, "resting");
    await press(dm, "Manage Maggie");
    await press(dialog(dm), "The Tower");
    await check(dm, "repair");
    await press(dm, "Close");

    await press(maggie, "Sheet");
    await check(maggie, "sheet");
    for (const title of ["Table", "Chronicle", "Rules", "Your seat", "Credits"]) {
      await visit(maggie, title);
      await check(maggie, title);
    }
    for (const title of ["Invite", "Characters"]) {
      await visit(dm, title);
      await check(dm, title);
    }
    await openSettings(dm);
    await check(dm, "Settings");
    await press(maggie, "More");
    await check(maggie, "more");
    await press(maggie, "Close");
    await table.server.stop();
    await expect(maggie.getByText("Reconnecting…")).toBeVisible();
    await check(maggie, "offline");
  });
}

test("the checks of a screen find faults that are planted in it", async ({ table }) => {
  const dm = await table.open({}, { viewport: { width: 320, height: 800 } });
  await dm.getByRole("main").evaluate((main) => {
    const plant = (tag, textContent, cssText) => {
      const part = Object.assign(document.createElement(tag), { textContent });
      part.style.cssText = cssText;
      return part;
    };
    const crowded = plant("div", "", "line-height: 0");
    crowded.append(
      plant("button", "", "width: 8px; height: 8px"),
      plant("button", "", "width: 8px; height: 8px"),
    );
    main.prepend(crowded, plant("p", "Faint and wide", "width: 400px; color: #333; background: #222"));
    main.prepend(plant("p", "In a low box", "flex: none; height: 24px; overflow: hidden"));
  });
  const rules = new Set((await violationsOn(dm)).map((found) => found.split(":")[0]));
  expect([...rules].sort()).toEqual(["button-name", "color-contrast", "target-size"]);
  const wide = expect.stringMatching(/^sticks out.*Faint and wide/);
  expect(await misfitsOn(dm)).toEqual([wide]);
  await withDoubledText(dm, async () => {
    const planted = [wide, expect.stringMatching(/^cut off.*low box/)];
    await expect.poll(() => misfitsOn(dm)).toEqual(expect.arrayContaining(planted));
  });
});
