// What a page shows of things that happened while it was not listening, or that went away under it.
import { give } from "../server/support/campaign.mjs";
import { lines } from "./support/chronicle.mjs";
import { button, dialog, hand, press, visit } from "./support/controls.mjs";
import { layFor } from "./support/druid.mjs";
import { DESKTOP, expect, PHONE, test } from "./support/table.mjs";
import { sitOnWire } from "./support/wire.mjs";

const lastCast = (page) => page.getByRole("region", { name: "The last cast" });

async function druidOnWire(table, settings, device = PHONE) {
  await table.found(settings);
  return sitOnWire(table, await table.absentPlayer("Maggie", { class: "druid" }), device);
}

async function revealed(table, caster) {
  const cast = await layFor(table, caster);
  await table.dm.do("cast.reveal", { cast });
  return cast;
}

test("a cast's result is shown after a lost reply or a reload, and not after an undo that was missed", async ({
  table,
}) => {
  const maggie = await druidOnWire(table);
  const cast = await revealed(table, maggie);
  const { digest } = (await table.dm.catchUp()).casts[0].spell;
  await expect(button(maggie, "Let it go")).toBeVisible();
  maggie.sleep();
  await press(maggie, "Let it go");
  await expect.poll(async () => (await table.dm.catchUp()).casts).toEqual([]);
  await maggie.wake();
  await expect(lastCast(maggie)).toContainText("Maggie casts Thorn Whip at the goblin");
  await maggie.reload();
  await expect(lastCast(maggie)).toContainText(digest);

  await visit(maggie, "Table");
  await expect(lastCast(maggie)).toBeVisible();
  maggie.sleep();
  await table.dm.do("undo");
  await table.dm.do("cast.void", { cast });
  await maggie.wake();
  await expect(maggie.getByText("The table is quiet")).toBeVisible();
});

test("with two casts pending, the first result is shown beside the second cast", async ({ table }) => {
  const dm = await table.open();
  const [maggie, pell] = [await table.absentPlayer("Maggie"), await table.absentPlayer("Pell")];
  const first = await revealed(table, maggie);
  const cards = { focus: "fool", fulcrum: "sun", cathexis: "two-of-cups" };
  await give(table.dm, pell.character, Object.values(cards));
  await table.dm.do("cast.begin", { character: pell.character, target: "the door", ...cards });
  await table.dm.do("cast.complete", { cast: first });
  await expect(lastCast(dm)).toContainText("Thorn Whip");
  await expect(button(dm, "Reveal to Pell")).toBeVisible();
});

test("a test's result is shown when the DM drew it, when it is drawn again, and beside an open call", async ({
  table,
}) => {
  const maggie = await druidOnWire(table, { magic: "off" });
  const pell = await table.absentPlayer("Pell");
  const dm = await table.sit(table.campaign.dm);
  const call = async (...characters) =>
    (await table.dm.do("test.call", { characters, attribute: "dex" })).events[0].trial;
  maggie.sleep();
  const trial = await call(maggie.character);
  await table.dm.do("test.answer", { trial, side: 0 });
  await maggie.wake();
  await press(maggie, "Done");

  await press(dm, "Clear");
  await table.dm.do("undo");
  await table.dm.do("test.answer", { trial, side: 0 });
  await expect(button(dm, "Clear")).toBeVisible();
  await press(maggie, "Done");

  await table.dm.do("test.answer", { trial: await call(maggie.character, pell.character), side: 0 });
  await table.dm.do("test.draw", { character: maggie.character, attribute: "wis" });
  await expect(maggie.getByRole("region", { name: "A test of Wisdom" })).toBeVisible();
});

test("a whisper to a sleeping phone is marked unread, through a reload, until it is read", async ({
  table,
}) => {
  const maggie = await druidOnWire(table);
  const mark = maggie.getByRole("link", { name: /^Chronicle./ });
  maggie.sleep();
  await table.dm.do("chat.say", { text: "The ring is cursed.", to: maggie.seat.id });
  await maggie.wake();
  await expect(mark).toBeVisible();
  await maggie.reload();
  await mark.click();
  await expect(lines(maggie).first()).toContainText("The ring is cursed.");
  await visit(maggie, "Table");
  await maggie.reload();
  await expect(maggie.getByRole("link", { name: "Chronicle", exact: true })).toBeVisible();
});

for (const searching of [false, true]) {
  test(`someone reading back${searching ? " in a search" : ""} keeps their place through new lines and a cut`, async ({
    table,
  }) => {
    const maggie = await druidOnWire(table);
    const say = (number) => table.dm.do("chat.say", { text: `Line ${number}.` });
    for (let number = 1; number <= 150; number++) await say(number);
    await maggie.reload();
    await visit(maggie, "Chronicle");
    if (searching) {
      await press(maggie, "Search");
      await press(maggie, "Talk and dice");
    }
    await press(maggie, "Earlier");
    const line = maggie.getByText("Line 20.");
    await line.scrollIntoViewIfNeeded();
    const { y } = await line.boundingBox();

    await say(151);
    await expect(lines(maggie).first()).toContainText("Line 151.");
    maggie.sleep();
    for (let number = 152; number <= 270; number++) await say(number);
    await maggie.wake();
    await expect(lines(maggie).filter({ hasText: /Line \d+/ })).toHaveCount(270);
    expect(Math.abs((await line.boundingBox()).y - y)).toBeLessThan(2);
  });
}

test("cards marked in one rest are not marked in the next", async ({ table }) => {
  const maggie = await druidOnWire(table);
  await table.dm.do("rest.begin", { kind: "short" });
  await expect(button(maggie, "Refill")).toBeVisible();
  await hand(maggie).getByRole("button").first().click();
  await expect(button(maggie, "Refill")).toContainText("Discard 1");
  maggie.sleep();
  await table.dm.do("rest.end");
  await table.dm.do("rest.begin", { kind: "short" });
  await maggie.wake();
  await expect(button(maggie, "Refill")).toContainText("Discard 0");
});

test("a dialog goes with its character, or with the seat that opened it", async ({ table }) => {
  const maggie = await druidOnWire(table);
  const dm = await table.sit(table.campaign.dm);
  await press(maggie, "Sheet");
  await press(maggie, "Edit");
  await visit(dm, "Invite");
  await press(dm, "Make DM");
  await table.dm.do("seat.remove", { seat: maggie.seat.id });
  await expect(maggie.getByText("This seat is not open to you")).toBeVisible();
  await expect(dialog(maggie)).toHaveCount(0);
  await expect(dialog(dm)).toHaveCount(0);
});

test("undoing a spell's renaming closes the panel of the name that is gone", async ({ table }) => {
  const dm = await table.open({}, DESKTOP);
  await dm.goto(`${dm.url().split("#")[0]}#/spells/catalogue`);
  await dm.getByLabel("Find a spell").fill("Fireball");
  await press(dm.getByRole("list", { name: "Spells" }).getByRole("listitem").first(), "");
  await press(dm, "Edit spell");
  await dialog(dm).getByLabel("Name", { exact: true }).fill("Sunburst of Doom");
  await press(dialog(dm), "Save");
  await expect(dm.getByRole("region", { name: "Sunburst of Doom" })).toBeVisible();
  await table.dm.do("list.undo");
  await expect(dm.getByText("Pick a spell")).toBeVisible();
});

test("a campaign that was deleted while a phone slept says so", async ({ table }) => {
  const maggie = await druidOnWire(table);
  await maggie.goto("about:blank");
  await table.campaign.dm.ask("DELETE", "campaign");
  await maggie.goBack();
  await expect(maggie.getByText("This campaign is gone")).toBeVisible();
});
