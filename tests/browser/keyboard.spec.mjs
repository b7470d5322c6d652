import { announcements, button, dialog, hand, lay, press } from "./support/controls.mjs";
import { druidsTable, THORN_WHIP } from "./support/druid.mjs";
import { checkScreen } from "./support/screens.mjs";
import { DESKTOP, expect, test } from "./support/table.mjs";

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

  await enter(dm, "All moves");
  await enter(dm, "Take a rest", dialog(dm));
  await enter(dm, "Short rest", dialog(dm));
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

test("the focus stays near a control that goes away, or to which a dialog cannot return", async ({
  table,
}) => {
  const dm = await table.open();
  await table.dm.do("foe.add", { monster: "Goblin" });
  const focusIn = (part) => expect.poll(() => part.evaluate((it) => it.matches(":focus-within"))).toBe(true);
  await enter(dm, "Roll initiative");
  await expect(announcements(dm)).toContainText("Goblin");
  await expect(button(dm, "Roll initiative")).toHaveCount(0);
  await focusIn(dm.getByRole("main"));

  await tabTo(dm, dm.getByRole("list", { name: "Order of turns" }).getByRole("button", { name: "Goblin" }));
  await dm.keyboard.press("Enter");
  await enter(dm, "Remove", dialog(dm));
  await expect(dm.getByRole("dialog")).toHaveCount(0);
  await focusIn(dm.getByRole("main"));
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
