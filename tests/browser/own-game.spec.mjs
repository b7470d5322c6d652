// Each person sees their own game, and whatever waits for them is in sight.
import { button, dialog, hand, openSettings, press, summons, visit } from "./support/controls.mjs";
import { CARDS, layFor } from "./support/druid.mjs";
import { checkScreen, inSight, resize, snapshot } from "./support/screens.mjs";
import { DESKTOP, expect, SHORT_PHONE, test } from "./support/table.mjs";

test("whatever waits for a player is in sight on a short phone", async ({ table }) => {
  await table.found({ magic: "both", tests: "on", suit_match: "off" });
  const maggie = await table.player("Maggie", { class: "druid" }, SHORT_PHONE);
  const pell = await table.absentPlayer("Pell", { class: "bard" });
  const call = (attribute) =>
    table.dm.do("test.call", { characters: [maggie.character, pell.character], attribute });
  await table.deal(maggie, CARDS);
  await inSight(hand(maggie));
  await snapshot(maggie, "short-hand");

  const follow = async (name) => {
    await inSight(summons(maggie, name));
    await summons(maggie, name).click();
  };
  await press(maggie, "Sheet");
  await table.dm.do("cast.reveal", { cast: await layFor(table, maggie) });
  await inSight(summons(maggie, "Your spell waits for you"));
  await checkScreen(maggie, "summons");
  await follow("Your spell waits for you");
  const choices = ["Let it go", "Redirect", "Choke it back"].map((name) => button(maggie, name));
  const spell = maggie.getByRole("heading", { name: "Thorn Whip" });
  await inSight(spell, ...choices);
  await snapshot(maggie, "short-choices");
  await call("dex");
  await inSight(button(maggie, "Turn your card"), spell, ...choices);
  await snapshot(maggie, "short-choices-and-call");
  await checkScreen(maggie, "choices-and-call");
  await press(maggie, "Let it go");
  await press(maggie, "Turn your card");
  await expect(button(maggie, "Done")).toBeVisible();

  await maggie.evaluate(() => scrollTo(0, 9999));
  await call("wis");
  await inSight(button(maggie, "Turn your card"));
  await maggie.evaluate(() => scrollTo(0, 9999));
  await table.dm.do("purse.set", { character: maggie.character, gold: 500 });
  await table.dm.do("trade.offer", {
    from: pell.character,
    to: maggie.character,
    ask: { cards: [], gold: 500 },
  });
  await expect(maggie.locator(".toasts")).toContainText("Pell asks Maggie for 500 gold.");
  await inSight(
    maggie.getByRole("region", { name: "Pell asks Maggie for a gift" }),
    button(maggie, "Turn your card"),
  );
  await snapshot(maggie, "short-offer-and-call");
  await press(maggie, "Accept");
  await expect(maggie.locator(".toasts")).toContainText("Maggie gives Pell 500 gold.");

  await visit(maggie, "Grimoire");
  await follow("A test: draw your card");
  await press(maggie, "Turn your card");
  await expect(button(maggie, "Done")).toBeVisible();
  await visit(maggie, "Table");
  await table.dm.do("rest.begin", { kind: "short" });
  await follow("Refill your hand");
  await inSight(hand(maggie), button(maggie, "Refill"));
  await expect(button(maggie, "Done")).toHaveCount(0);
  await press(maggie, "Refill");
  await table.dm.do("rest.end");

  await table.dm.do("market.open");
  await press(maggie, "A market is open");
  await table.dm.do("trade.offer", {
    from: pell.character,
    to: maggie.character,
    give: { cards: [], gold: 5 },
  });
  await follow("Answer Pell's offer");
  await press(maggie, "Decline");

  await visit(maggie, "Chronicle");
  await table.dm.do("fight.begin");
  if ((await table.dm.catchUp()).fight.turn !== maggie.character) await table.dm.do("fight.advance");
  await follow("Your turn");
  await inSight(hand(maggie), button(maggie, "End my turn"));
});

test("a fighter has no hand, and the DM is reminded of arcana once, until dismissing it", async ({
  table,
}) => {
  const dm = await table.open();
  const brom = await table.player("Brom", { class: "fighter", level: 5 });
  await table.absentPlayer("Maggie", { class: "druid", level: 5 });
  const pell = await table.absentPlayer("Pell", { class: "bard", level: 6 });
  await table.dm.do("rest.begin", { kind: "short" });
  await expect(button(brom, "Spend a hit die")).toBeVisible();
  await expect(brom.locator("body")).not.toContainText(/Refill|Hand|0 of 0|Save DC/);
  await checkScreen(brom, "fighter-resting");
  await expect(dm.getByRole("region", { name: "Brom" })).not.toContainText(/0\sof\s0/);

  const reminder = dm.getByText("Some classes gain another innate arcana");
  await expect(reminder).toHaveText(/at level 5\./);
  await snapshot(dm, "arcana-reminder");
  await press(dm, "Dismiss");
  await dm.reload();
  await expect(dm.getByRole("region", { name: "Brom" })).toBeVisible();
  await expect(reminder).toHaveCount(0);
  await table.dm.do("character.update", { character: pell.character, level: 13 });
  await expect(reminder).toHaveText(/at level 13\./);
});

test("a table of Tarot Blackjack alone speaks of no magic, and its TV shows all of a large test", async ({
  table,
}) => {
  const dm = await table.open({ magic: "off", tests: "on", suit_match: "off" });
  const MAGIC = /spell|journal|wild magic/i;
  await openSettings(dm);
  await expect(dm.getByLabel("Wands")).toHaveAttribute("placeholder", /ambition/);
  await press(dm, "Delete");
  await expect(dialog(dm)).not.toContainText(MAGIC);
  await press(dialog(dm), "Close");
  await visit(dm, "Chronicle");
  await press(dm, "Recap");
  await dm.getByLabel("All that I know").check();
  await expect(dialog(dm)).not.toContainText(MAGIC);

  const characters = [];
  for (const name of ["Maggie", "Pell", "Brom", "Mira", "Oswin"])
    characters.push((await table.absentPlayer(name)).character);
  const { trial } = (
    await table.dm.do("test.call", { characters, attribute: "dex", reason: "The bridge gives way" })
  ).events[0];
  for (const side of characters.keys()) await table.dm.do("test.answer", { trial, side });
  await resize(dm, { width: 1920, height: 1080 });
  await dm.goto(`${dm.url().split("#")[0]}&as=public#/tv`);
  await expect(dm.locator(".test-outcome")).toHaveCount(5);
  await inSight(
    dm.locator(".trial"),
    dm.getByRole("region", { name: "Party" }).getByRole("region", { name: "Oswin" }),
  );
  await snapshot(dm, "tv-five");
});

test("a recap keeps its evening's clock, and a long page of lore fits a sheet or warns", async ({
  table,
}) => {
  await table.found();
  // Here and now it is winter or summer; the browser is put in the other.
  const dm = await table.sit(table.campaign.dm, { ...DESKTOP, timezoneId: "Europe/London" });
  const { at } = (await table.dm.do("chat.say", { text: "Goodnight." })).events[0];
  const london = (time, parts) =>
    new Date(time).toLocaleString("en-GB", { timeZone: "Europe/London", ...parts });
  const zone = (time) => london(time, { timeZoneName: "short" }).slice(-3);
  let later = at;
  while (zone(later) === zone(at)) later += 7 * 24 * 3600_000;
  await dm.clock.setFixedTime(later);
  await visit(dm, "Chronicle");
  await press(dm, "Recap");
  await dm.getByLabel("Every line").check();
  await expect(dm.getByLabel("The recap, in Markdown")).toHaveValue(
    new RegExp(`- ${london(at, { timeStyle: "short" })} .*Goodnight`),
  );
  await press(dialog(dm), "Close");

  await dm.evaluate(() => {
    window.print = () => document.body.append("printed");
  });
  await visit(dm, "Lore");
  const write = async (title, count) => {
    const clues = Array.from({ length: count }, (_, at) => ({
      text: `${at}. ${"The tide knows it. ".repeat(22)}`,
    }));
    await table.dm.do("lore.write", { contents: { voice: "bard", title, opening: "", clues, closing: "" } });
    await press(dm, title);
    await press(dm, "Print");
  };
  await write("A Long Song", 14);
  await expect(dm.locator("body")).toContainText("printed");
  for (const format of ["A4", "Letter"]) {
    const margin = { top: "12mm", bottom: "12mm", left: "12mm", right: "12mm" };
    const path = process.env.SCREENSHOTS && `${process.env.SCREENSHOTS}/long-lore.pdf`;
    expect(
      (await dm.pdf({ format, margin, path })).toString("latin1").match(/\/Type \/Page\b/g),
    ).toHaveLength(1);
  }
  await write("An Endless Song", 24);
  await expect(dialog(dm)).toContainText("it takes about 2 sheets");
});
