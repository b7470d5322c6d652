// A whole evening, through the controls alone.
import { beginRest, button, dialog, hand, lay, press, rule, visit } from "./support/controls.mjs";
import { DESKTOP, expect, PHONE, test } from "./support/table.mjs";

const THORN_WHIP = ["Five of Wands", "Strength", "The Hermit"];
const SUIT_TABS = { "Five of Wands": "Wands", "Three of Cups": "Cups" };

async function join(table, invite, name, calling, device) {
  const page = await table.browse(device);
  await page.goto(invite);
  await page.getByLabel("Your name").fill(name);
  await press(page, "Take a seat");
  await page.getByLabel("Character name").fill(name);
  await page.getByRole("radio", { name: calling }).check();
  await press(page, "Level: one more");
  await press(page, "Level: one more");
  await page.getByLabel("Wisdom", { exact: true }).fill("16");
  await press(page, "Join the party");
  await expect(hand(page).getByRole("button")).toHaveCount(9);
  return page;
}

/** The DM gives whichever of these cards the character lacks. */
async function stack(dm, name, cards) {
  await press(dm, `Manage ${name}`);
  const manager = dm.getByRole("dialog", { name, exact: true });
  await expect(button(manager, "Give a card")).toBeVisible();
  for (const card of cards) {
    if ((await button(manager, card).count()) > 0) continue;
    await press(manager, "Give a card");
    await press(dialog(dm), SUIT_TABS[card] ?? "Majors");
    await press(dialog(dm), card);
    // The deal may have put it in another's hand.
    const warning = button(dm, "Take it");
    await expect(warning.or(button(manager, card))).toBeVisible();
    if (await warning.isVisible()) await press(dm, "Take it");
    await expect(dm.getByRole("dialog")).toHaveCount(1);
    await expect(button(manager, card)).toBeVisible();
  }
  await press(manager, "Close");
}

/** A bonus of 20 either way settles the server's own roll. */
async function tilt(dm, name, bonus) {
  await visit(dm, "Characters");
  await press(dm.getByRole("main"), name);
  await press(dm, "Sheet");
  await press(dm, "Override");
  await dm.getByLabel("Bonus to checks").fill(String(bonus));
  await press(dialog(dm), "Save");
  await expect(dm.getByRole("dialog")).toHaveCount(0);
  await visit(dm, "Table");
}

test("a DM and two players play an evening, through reloads and crashes", async ({ table }) => {
  const dm = await table.browse(DESKTOP);
  await dm.goto(table.server.hostLink);
  await dm.getByLabel("Campaign name").fill("The Sunken Choir");
  await press(dm, "Open the table");
  const invite = await dm.getByLabel("Invite link").inputValue();
  const maggie = await join(table, invite, "Maggie", "Druid", PHONE);
  const oswin = await join(table, invite, "Oswin", "Cleric", DESKTOP);
  await expect(dm.getByText("3 here")).toBeVisible();

  const chronicle = dm.getByRole("list", { name: "Chronicle" });
  const latest = chronicle.getByRole("listitem").first();

  async function layThornWhip(target, cards = THORN_WHIP) {
    await stack(dm, "Maggie", cards);
    await lay(maggie, target, cards);
    await expect(button(dm, "Reveal to Maggie")).toBeVisible();
  }

  async function revealThornWhip(target) {
    await layThornWhip(target);
    await press(dm, "Reveal to Maggie");
  }

  /** The same prompt comes back after a reload, after a crash, and after a reload of the restarted server. */
  async function survives(prompt) {
    await expect(button(maggie, prompt)).toBeVisible();
    const cast = maggie.getByRole("region", { name: "Maggie's cast" });
    const before = await cast.textContent();
    await maggie.reload();
    await expect(cast).toHaveText(before);
    await table.crash(dm, maggie, oswin);
    await expect(cast).toHaveText(before);
    await maggie.reload();
    await expect(cast).toHaveText(before);
  }

  await test.step("cards laid can be taken back", async () => {
    await layThornWhip("a shadow");
    await press(maggie, "Take it back");
    await expect(button(hand(maggie), "Strength")).toBeVisible();
  });

  await test.step("a stand-in casts Thorn Whip, which only the caster learns until it goes off", async () => {
    await layThornWhip("the goblin archer", ["Five of Wands", "Strength", "Three of Cups"]);
    await expect(maggie.getByText("as the Hermit", { exact: true })).toBeVisible();
    await survives("Take it back");
    await expect(dm.getByRole("heading", { name: "Thorn Whip" })).toBeVisible();
    await expect(maggie.getByRole("heading", { name: "Thorn Whip" })).toHaveCount(0);
    await press(dm, "Reveal to Maggie");
    await expect(maggie.getByRole("heading", { name: "Thorn Whip" })).toBeVisible();
    await survives("Redirect");
    await expect(oswin.getByText("A spell gathers inside Maggie.").first()).toBeVisible();
    await expect(oswin.getByText("Thorn Whip")).toHaveCount(0);
    await press(maggie, "Let it go");
    await expect(oswin.getByRole("list", { name: "Chronicle" })).toContainText(
      "casts Thorn Whip at the goblin archer",
    );
    await expect(button(hand(maggie), "Strength")).toHaveCount(0);
  });

  async function redirect(from, to) {
    await revealThornWhip(from);
    await press(maggie, "Redirect");
    await maggie.getByLabel("New target").fill(to);
    await press(maggie, "Make the check");
  }

  await test.step("with luck, a redirect and a cancel succeed", async () => {
    await tilt(dm, "Maggie", 20);
    await redirect("Oswin", "the ogre");
    await expect(latest).toContainText("casts Thorn Whip at the ogre");

    await revealThornWhip("Oswin");
    await press(maggie, "Choke it back");
    await expect(latest).toContainText("chokes back Thorn Whip");
    await expect(button(hand(maggie), "Strength")).toBeVisible();
    await expect(button(hand(maggie), "Five of Wands")).toHaveCount(0);
  });

  await test.step("without it, a redirect goes off at the first target", async () => {
    await tilt(dm, "Maggie", -20);
    await redirect("the door", "the ogre");
    await expect(latest).toContainText("casts Thorn Whip at the door");
  });

  async function erupt(target) {
    await revealThornWhip(target);
    await press(maggie, "Choke it back");
    await expect(button(maggie, "Channel it")).toBeVisible();
  }

  await test.step("a failed cancel is rolled once, and a spell let go at a friend is confirmed", async () => {
    await erupt("Oswin");
    await survives("Channel it");
    await press(maggie, "Let it go");
    await press(dialog(maggie), "Let it go anyway");
    await expect(latest).toContainText("casts Thorn Whip at Oswin");
    await expect(chronicle.getByText("fails to choke the spell back")).toHaveCount(1);
  });

  await test.step("a channel fails, sends the spell away, or turns it", async () => {
    await erupt("the well");
    await press(maggie, "Channel it");
    await press(maggie, "Make the check");
    await expect(latest).toContainText("casts Thorn Whip at the well");

    for (const target of [null, "the rafters"]) {
      await erupt("the well");
      await tilt(dm, "Maggie", 20);
      await press(maggie, "Channel it");
      if (target) {
        await maggie.getByLabel("Send it harmlessly away").uncheck();
        await maggie.getByLabel("New target").fill(target);
      }
      await press(maggie, "Make the check");
      await expect(latest).toContainText(target ? `at ${target}` : "harmlessly away");
      await tilt(dm, "Maggie", -20);
    }
  });

  await test.step("the DM swaps a spell, winds it back, voids it, undoes that, and rules a fizzle", async () => {
    await layThornWhip("the idol");
    await press(dm, "Swap spell");
    await dm.getByLabel("Spell", { exact: true }).fill("Fireball");
    await press(dm, "Reveal this spell");
    await expect(maggie.getByRole("heading", { name: "Fireball" })).toBeVisible();
    await rule(dm, "Wind back");
    await expect(button(maggie, "Take it back")).toBeVisible();
    await expect(button(dm, "Reveal to Maggie")).toBeVisible();
    await rule(dm, "Void");
    await expect(button(hand(maggie), "Strength")).toBeVisible();
    await press(dm, "Undo");
    await expect(dialog(dm)).toContainText("The DM voids Maggie's cast");
    await press(dialog(dm), "Take it back");
    await press(dm, "Swap spell");
    await press(dm, "Rule a fizzle");
    await expect(latest).toContainText("nothing happens");
  });

  await test.step("a short rest refills for a hit die, and a long rest for free", async () => {
    await beginRest(dm, "Short");
    await expect(button(oswin, "Refill")).toBeVisible();
    // The DM may have taken some of his cards for Maggie.
    const missing = 9 - (await hand(oswin).getByRole("button").count());
    await hand(oswin).getByRole("button").first().click();
    await press(oswin, "Refill");
    await press(dialog(oswin), "Discard and draw");
    await expect(latest).toContainText(
      `Oswin spends 1 hit die, discards 1 card and draws ${missing + 1} card`,
    );
    await expect(oswin.getByText("Hit dice to spend, of 2")).toBeVisible();
    await press(dm, "End the rest");

    await beginRest(dm, "Long");
    await expect(dm.getByText("0 discarded", { exact: true })).toBeVisible();
    await press(maggie, "Refill");
    await expect(button(maggie, "Refill")).toContainText("You have had this rest's refill");
    expect(await hand(maggie).getByRole("button").count()).toBeGreaterThanOrEqual(9);
    await press(dm, "End the rest");
    await expect(button(oswin, "Refill now")).toBeVisible();
  });
});
