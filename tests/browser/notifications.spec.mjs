// A DM and four players in mid-evening: what each learns of the others' moves. The README's picture is of this table.
import { give, thornWhip } from "../server/support/campaign.mjs";
import { button, hand, lay, press, visit } from "./support/controls.mjs";
import { checkScreen, resize } from "./support/screens.mjs";
import { expect, test } from "./support/table.mjs";

const LIGHTNING = { focus: "hermit", fulcrum: "tower", cathexis: "eight-of-pentacles" };
const MAGGIES = [
  "three-of-cups",
  "magician",
  "star",
  "tower",
  "eight-of-pentacles",
  "ace-of-swords",
  "queen-of-wands",
  "moon",
  "six-of-cups",
];
const WISE = { str: 10, dex: 13, con: 14, int: 11, wis: 16, cha: 9 };

test("each phone hears of the others' spells and of whom the table waits for", async ({ table }) => {
  const dm = await table.open({ fulcrum_guarantee: "on" });
  const maggie = await table.player("Maggie", { class: "druid", level: 3, abilities: WISE });
  await table.deal(maggie, MAGGIES);
  const oswin = await table.player("Brother Oswin", { class: "cleric", level: 3 });
  const pell = await table.player("Pell", { class: "bard", level: 3 });
  const nyx = await table.player("Nyx", { class: "warlock", level: 3 });
  await table.dm.do("list.edit", { asterisms: [LIGHTNING], spell: "Call Lightning" });
  await give(table.dm, nyx.character, Object.values(thornWhip));
  await expect(dm.getByText("Gather your table")).toBeVisible();

  await table.dm.do("chat.say", { text: "The bell tolls again, under the water." });
  await table.dm.do("chat.say", {
    text: "Something in a sexton's coat climbs out of the millpond, and it has the rope in its hands.",
  });
  await table.dm.do("dice.roll", { dice: "2d6+1" });
  await table.dm.do("test.call", {
    characters: [pell.character],
    attribute: "dex",
    reason: "to cross the weir",
  });
  await expect(pell.getByRole("banner")).toContainText("Waiting for you to draw");
  await expect(oswin.getByRole("banner")).toContainText("Waiting for Pell to draw");
  await press(pell, "Turn your card");

  await lay(nyx, "the drowned sexton", ["The Hermit", "Strength", "Five of Wands"]);
  await press(nyx, "Sheet");
  await press(dm, "Reveal to Nyx");
  await press(nyx, "Hand (waiting for you)");
  await expect(oswin.getByRole("banner")).toContainText("Waiting for Nyx");
  await press(nyx, "Let it go");
  await expect(oswin.locator(".toasts")).toContainText("Nyx casts Thorn Whip at the drowned sexton");
  await expect(hand(oswin)).toBeVisible();

  await maggie.getByLabel("Target", { exact: true }).fill("Brother Oswin");
  for (const card of ["Eight of Pentacles", "The Tower"]) await press(hand(maggie), card);
  await expect(maggie.locator(".toast")).toHaveCount(0);
  await checkScreen(maggie, "in-play-laying");
  await lay(maggie, "Brother Oswin", ["Three of Cups"]);
  await expect(dm.getByRole("heading", { name: "Call Lightning" })).toBeVisible();
  await checkScreen(dm, "in-play-dm");
  await press(dm, "Reveal to Maggie");
  await expect(button(maggie, "Redirect")).toBeVisible();
  await checkScreen(maggie, "in-play-revealed");
  await visit(oswin, "Table");
  await checkScreen(oswin, "in-play-watching");
  await press(maggie, "Let it go");
  await press(maggie, "Let it go anyway");
  await expect(oswin.getByRole("heading", { name: "Call Lightning" })).toBeVisible();
  await checkScreen(oswin, "in-play-burned");

  await resize(dm, { width: 1024, height: 768 });
  const title = dm.getByRole("banner").getByText("The Sunken Choir").locator("..");
  await expect
    .poll(
      () => title.evaluate((line) => line.scrollWidth - line.clientWidth),
      "a small laptop shows the whole name",
    )
    .toBe(0);
  await checkScreen(dm, "in-play-small-laptop");
});
