import { chronicle, lines } from "./support/chronicle.mjs";
import { button, dialog, hand, lay, press, visit } from "./support/controls.mjs";
import { layFor } from "./support/druid.mjs";
import { checkScreen, resize } from "./support/screens.mjs";
import { DESKTOP, expect, PHONE, test } from "./support/table.mjs";

test("the DM sees exactly what a player sees, live, and can change nothing", async ({ table }) => {
  const dm = await table.open();
  const maggie = await table.player("Maggie", { class: "druid" }, DESKTOP);
  const pell = await table.absentPlayer("Pell", { class: "bard" });
  await table.dm.do("character.create", { name: "The Lich", class: "wizard", abilities: {}, hidden: true });
  await press(dm, "Manage Maggie");
  await press(dialog(dm), "See as Maggie");
  await expect(dm.getByText("You see what Maggie sees.")).toBeVisible();
  await expect(hand(dm)).toBeVisible();
  await checkScreen(dm, "see-as-desktop");

  for (const page of [dm, maggie]) await visit(page, "Table");
  const cast = await layFor(table, pell);
  await table.dm.do("cast.reveal", { cast });
  await table.dm.do("chat.say", { text: "For Pell alone.", to: pell.id });
  await table.dm.do("cast.void", { cast });
  await table.dm.do("rest.begin", { kind: "long" });
  for (const page of [dm, maggie]) await expect(lines(page).first()).toContainText("long rest");
  for (const part of [chronicle, (page) => page.getByRole("region", { name: "Party" })]) {
    await expect(part(dm)).toHaveText(await part(maggie).textContent());
  }
  await expect(dm.locator("body")).not.toContainText(/Thorn Whip|Lich|For Pell alone/);

  await visit(dm, "Hand");
  await table.dm.do("rest.end");
  await table.deal(maggie, ["hermit", "strength", "five-of-wands"]);
  await lay(dm, "the door", ["The Hermit", "Strength", "Five of Wands"]);
  await expect(dm.getByText("You are only looking through this seat's eyes.")).toBeVisible();
  await press(dm, "Back to my seat");
  await expect(button(dm, "Manage The Lich")).toBeVisible();
});

test("a spectator's page and the TV view, from any seat, follow the table and hold no secret", async ({
  table,
}) => {
  const dm = await table.open();
  const maggie = await table.absentPlayer("Maggie", { class: "druid" });
  await table.absentPlayer("Pell", { class: "bard" });
  await table.dm.do("character.create", { name: "The Lich", class: "wizard", abilities: {}, hidden: true });
  const guest = await table.sit(await table.campaign.watch("Guest"), PHONE);
  await visit(dm, "TV view");
  await checkScreen(dm, "tv-door-desktop");
  const [tv] = await Promise.all([
    dm.waitForEvent("popup"),
    dm.getByRole("link", { name: "Open it" }).click(),
  ]);
  await expect(tv.getByText("The table is quiet")).toBeVisible();

  const cast = await layFor(table, maggie);
  await table.dm.do("cast.reveal", { cast });
  await table.dm.do("chat.say", { text: "It is a trap.", to: maggie.id });
  await table.dm.do("dice.roll", { dice: "2d6" });
  await expect(lines(tv).first()).toContainText("rolls 2d6");
  for (const page of [tv, guest]) {
    await expect(page.getByRole("img", { name: "Five of Wands" })).toBeVisible();
    await expect(page.locator("body")).not.toContainText(/Thorn Whip|Lich|trap/);
    await expect(page.getByRole("list", { name: /hand$/ })).toHaveCount(0);
  }
  await checkScreen(guest, "spectator-phone");
  await table.dm.do("cast.complete", { cast });
  await expect(tv.getByRole("heading", { name: "Thorn Whip" })).toBeVisible();
  await resize(tv, { width: 1920, height: 1080 });
  await checkScreen(tv, "tv");
  await press(tv, "Full screen");
  await expect(button(tv, "Leave")).toHaveCount(0);

  await visit(guest, "Chronicle");
  await expect(guest.getByLabel("Message")).toHaveCount(0);
  // Safari refuses a wake lock that no tap asked for.
  await guest.evaluate(() => {
    navigator.wakeLock.request = async () => {
      if (window.event?.type !== "click") throw new DOMException("Permission was denied", "NotAllowedError");
      return { release() {} };
    };
  });
  await guest.getByRole("link", { name: "TV view" }).click();
  await expect(guest.getByRole("navigation")).toHaveCount(0);
  const advice = guest.getByText("Tap to keep this screen awake.");
  await expect(advice).toBeVisible();
  await checkScreen(guest, "tv-phone");
  await advice.click();
  await expect(guest.getByText(/this screen/i)).toHaveCount(0);
});
