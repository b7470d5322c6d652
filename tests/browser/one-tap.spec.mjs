// A tap does one thing, a form sends what was changed in it, and what is chosen is obeyed.
import { button, dialog, move, openSettings, press, visit } from "./support/controls.mjs";
import { druidsTable } from "./support/druid.mjs";
import { expect, test } from "./support/table.mjs";

const eventsOf = async (table, type) =>
  (await table.campaign.dm.query("chronicle")).events.filter((event) => event.type === type);

/** Taps, lets the page show `answered`, and taps the same spot again, with the page's clock stopped between. */
async function tapTwice(page, control, answered) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  const tap = () => page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.clock.install();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  await tap();
  await page.clock.runFor(200);
  await answered();
  await page.clock.runFor(200);
  await tap();
  await page.clock.resume();
  // Whatever the second tap sent is answered before this is.
  await visit(page, "Chronicle");
  await page.getByLabel("Message").fill("Done.");
  await press(page, "Send");
  await expect(page.getByRole("listitem").first()).toContainText("Done.");
}

test("two quick taps on Level up or Refill are one, and a later tap is another", async ({ table }) => {
  const { maggie } = await druidsTable(table);
  const sheet = async () => (await table.dm.catchUp()).characters[0];
  await press(maggie, "Sheet");
  await tapTwice(maggie, button(maggie, "Level up"), () => expect(maggie.getByText("druid 6")).toBeVisible());
  expect((await sheet()).level).toBe(6);
  await visit(maggie, "Hand");
  await press(maggie, "Sheet");
  await press(maggie, "Level up");
  await expect(maggie.getByText("druid 7")).toBeVisible();

  await table.dm.do("rest.begin", { kind: "short" });
  await press(maggie, "Hand");
  await tapTwice(maggie, button(maggie, "Refill"), () =>
    expect(maggie.getByText("Hit dice to spend, of 6")).toBeVisible(),
  );
  expect((await sheet()).hit_dice).toBe(6);
});

test("the offer that slides under a finger is not accepted by its second tap", async ({ table }) => {
  const { maggie } = await druidsTable(table, { magic: "both" });
  const pell = await table.absentPlayer("Pell");
  await table.dm.do("purse.set", { character: maggie.character, gold: 600 });
  for (const gold of [5, 500])
    await table.dm.do("trade.offer", {
      from: pell.character,
      to: maggie.character,
      ask: { cards: [], gold },
    });
  await expect(button(maggie, "Accept")).toHaveCount(2);
  await tapTwice(maggie, button(maggie, "Accept").first(), () =>
    expect(button(maggie, "Accept")).toHaveCount(1),
  );
  expect((await table.dm.catchUp()).purses[maggie.character]).toBe(595);
});

test("a sheet that was open while the DM changed it sends only what was typed", async ({ table }) => {
  const { maggie } = await druidsTable(table);
  await press(maggie, "Sheet");
  await press(maggie, "Edit");
  await dialog(maggie).getByLabel("Strength").fill("17");
  await table.dm.do("character.update", { character: maggie.character, level: 9, abilities: { wis: 18 } });
  await expect(dialog(maggie).getByLabel("Wisdom")).toHaveValue("18");
  await press(dialog(maggie), "Save");
  await expect(dialog(maggie)).toHaveCount(0);
  expect((await table.dm.catchUp()).characters[0]).toMatchObject({
    level: 9,
    abilities: { str: 17, wis: 18 },
  });
});

test("the DM is asked before a card is given out of another's hand", async ({ table }) => {
  const { dm, maggie } = await druidsTable(table);
  const pell = await table.absentPlayer("Pell");
  await press(dm, "Manage Pell");
  await press(dialog(dm), "Give a card");
  await press(dialog(dm), "The Tower");
  await expect(dialog(dm)).toContainText("Maggie holds the Tower");
  await press(dialog(dm), "Take it");
  await expect.poll(async () => (await table.dm.catchUp()).hands[pell.character]).toContain("tower");
  expect(table.dm.view.hands[maggie.character]).not.toContain("tower");
});

test("the dice button rolls in secret while a whisper is chosen", async ({ table }) => {
  const { maggie } = await druidsTable(table);
  await visit(maggie, "Chronicle");
  await maggie.getByLabel("Who hears it").selectOption("Whisper to the DM");
  await press(maggie, "Roll dice");
  await press(dialog(maggie), "Roll a d20");
  await expect.poll(() => eventsOf(table, "dice.rolled")).toMatchObject([{ secret: true }]);
});

test("an NPC that casts again shows no more than is chosen, and a hidden one's scores are rolled in secret", async ({
  table,
}) => {
  const dm = await table.open();
  await move(dm, "NPC casts");
  await dm.getByLabel("Who casts").fill("The hag");
  await dm.getByLabel("Spell", { exact: true }).fill("Thorn Whip");
  await press(dm, "Cast it");
  await move(dm, "NPC casts");
  await dm.getByRole("radio", { name: "Cards only" }).check();
  await press(dialog(dm), "The hag casts Thorn Whip");
  await expect
    .poll(() => eventsOf(table, "npc.cast"))
    .toMatchObject([{ withheld: false }, { withheld: true }]);

  await visit(dm, "Characters");
  await dm.getByLabel("Character name").fill("The Lurker");
  await dm.getByLabel("Hidden from the players").check();
  await press(dm, "Roll 3d6");
  await expect.poll(() => eventsOf(table, "scores.rolled")).toMatchObject([{ secret: true }]);
});

test("a renamed attribute keeps its scores, and is tested under its new name", async ({ table }) => {
  const { dm, maggie } = await druidsTable(table);
  await openSettings(dm);
  const names = dm.getByLabel("Attributes");
  await names.fill((await names.inputValue()).replace("Wisdom", "Insight").replace("Strength", "STRENGTH"));
  await press(dm, "Save the attributes");
  await press(maggie, "Tests");
  await expect(button(maggie, "STRENGTH 10")).toBeVisible();
  await press(maggie, "Insight 13");
  await press(dialog(maggie), "Draw a card");
  await expect(dm.getByRole("log", { name: "Announcements" })).toContainText(
    "Maggie tests Insight against 13",
  );
});
