// Cards as items: loot, casting from the satchel, the market, gifts and trades.
import { button, dialog, move, press, visit } from "./support/controls.mjs";
import { checkScreen } from "./support/screens.mjs";
import { expect, test } from "./support/table.mjs";

const FIGHTER = { class: "fighter" };
const THORN_WHIP = ["hermit", "strength", "five-of-wands"];

const satchel = (page) => page.getByRole("group", { name: /^In the satchel/ });
const forSale = (page) => page.getByRole("region", { name: "For sale" });

/** Picks a card in the dialog that a button opens. */
async function pick(page, opener, card, suit) {
  await press(page, opener);
  if (suit) await press(dialog(page), suit);
  await press(dialog(page), card);
}

async function endow(table, { character }, cards, gold) {
  if (cards.length > 0) await table.dm.do("satchel.give", { character, cards });
  await table.dm.do("purse.set", { character, gold });
}

test("the DM gives loot, and a fighter casts it, aiming last", async ({ table }) => {
  const dm = await table.open({ magic: "artifacts" });
  const ada = await table.player("Ada", FIGHTER);
  const bo = await table.player("Bo", FIGHTER);
  await press(ada, "Satchel");
  await expect(ada.getByText("The satchel is empty")).toBeVisible();
  await checkScreen(ada, "artifacts-empty");

  await move(dm, "Loot and gold");
  await pick(dm, "Choose a card", "The Hermit");
  await pick(dm, "Choose a card", "Strength");
  await pick(dm, "Choose a card", "Five of Wands", "Wands");
  await press(dialog(dm), "Give 3 cards to Ada");
  await expect(satchel(ada).getByRole("button")).toHaveCount(3);
  await dialog(dm).getByLabel("Gold").fill("250");
  await press(dialog(dm), "Add");
  await expect(dialog(dm)).toContainText("Ada has 3 artifacts and 250 gold");
  await dialog(dm).getByRole("radio", { name: "Bo" }).check();
  await press(dialog(dm), "Random cards: one more");
  await press(dialog(dm), "Random cards: one more");
  await press(dialog(dm), "Give 2 cards to Bo");
  await button(dialog(dm), "Take away").first().click();
  await press(dialog(dm), "Take it");
  await expect(dialog(dm)).toContainText("Bo has 1 artifact and 0 gold");
  await checkScreen(dm, "artifacts-loot");
  await press(dialog(dm), "Close");

  await visit(bo, "Table");
  const adaToBo = bo.getByRole("region", { name: "Ada", exact: true });
  await expect(adaToBo).toContainText("3 artifacts in the satchel");
  await expect(adaToBo).not.toContainText("gold");
  await expect(adaToBo.getByRole("img", { name: "Strength" })).toHaveCount(0);

  for (const card of ["The Hermit", "Strength", "Five of Wands"]) await press(satchel(ada), card);
  await press(ada, "Lay the artifacts");
  await press(dm, "Reveal");
  await expect(ada.getByRole("heading", { name: "Thorn Whip" })).toBeVisible();
  await expect(button(ada, "Redirect")).toHaveCount(0);
  await ada.getByLabel("Target", { exact: true }).fill("the gargoyle");
  await checkScreen(ada, "artifacts-aim");
  await press(ada, "Let it go");
  await expect(ada.getByText("The satchel is empty")).toBeVisible();
  await expect(dm.getByRole("region", { name: "Chronicle" })).toContainText(/Thorn Whip.*the gargoyle/);
});

test("with both kinds of magic, the hand and the satchel are kept apart", async ({ table }) => {
  const dm = await table.open({ magic: "both" });
  const ada = await table.player("Ada");
  await table.deal(ada, ["tower", "two-of-cups", "magician"]);
  await endow(table, ada, [...THORN_WHIP, "five-of-wands", "moon"], 1200);
  await expect(button(ada, "The Tower")).toBeVisible();
  await expect(button(ada, "The Moon")).toHaveCount(0);
  await press(ada, "Satchel");
  await press(satchel(ada), "The Moon");
  await expect(button(ada, "The Tower")).toHaveCount(0);
  await checkScreen(ada, "artifacts-satchel");
  await expect(dm.getByRole("list", { name: "Ada’s satchel" }).getByRole("img")).toHaveCount(5);
  await checkScreen(dm, "artifacts-table");
});

test("a market is opened, stocked and priced; of two buyers of the last card, one keeps their gold", async ({
  table,
}) => {
  const dm = await table.open({ magic: "artifacts" });
  const ada = await table.player("Ada", FIGHTER);
  const bo = await table.player("Bo", FIGHTER);
  await endow(table, ada, ["king-of-cups"], 300);
  await endow(table, bo, [], 300);

  await visit(dm, "Market");
  await checkScreen(dm, "artifacts-market-closed");
  await press(dm, "Open a market");
  await expect(forSale(dm)).toBeVisible();
  await table.dm.do("market.stock", { card: "star", count: 0 });
  await expect(button(dm, "The Star")).toHaveCount(0);
  await pick(dm, "Stock or price a card", "The Star");
  await dialog(dm).getByLabel("Price in gold").fill("120");
  await checkScreen(dm, "artifacts-stock");
  await press(dialog(dm), "Save");
  await checkScreen(dm, "artifacts-market-dm");

  for (const page of [ada, bo]) {
    await visit(page, "Market");
    if (page === ada) await checkScreen(ada, "artifacts-market");
    await press(forSale(page), "The Star, 120 gold");
  }
  await checkScreen(ada, "artifacts-buy");
  await press(dialog(ada), "Buy for 120 gold");
  await expect(dialog(bo)).toContainText("Sold out. You keep your gold.");
  const { purses, satchels, market } = await table.dm.catchUp();
  expect([purses[ada.character], purses[bo.character]]).toEqual([180, 300]);
  expect(satchels[ada.character]).toEqual(["king-of-cups", "star"]);

  await press(ada.getByRole("region", { name: "To sell" }), "King of Cups");
  await press(dialog(ada), "Sell for");
  await expect(button(forSale(dm), "King of Cups")).toBeVisible();
  expect((await table.dm.catchUp()).purses[ada.character]).toBe(180 + market.prices["king-of-cups"]);

  await press(dm, "Close the market");
  await press(dialog(dm), "Close it");
  await expect(ada.getByText("No market is open")).toBeVisible();
});

test("a trade or a gift moves nothing until it is accepted", async ({ table }) => {
  await table.found({ magic: "artifacts" });
  const ada = await table.player("Ada", FIGHTER);
  const bo = await table.player("Bo", FIGHTER);
  await endow(table, ada, ["moon", "two-of-cups"], 50);
  await endow(table, bo, ["sun"], 0);
  const holdings = async () => {
    const { satchels, purses } = await table.dm.catchUp();
    return [ada, bo].map(({ character }) => [...satchels[character], purses[character]]);
  };

  await press(ada, "Satchel");
  await press(ada, "Give or trade");
  await pick(ada, "Give a card", "The Moon");
  await dialog(ada).getByLabel("Gold to give").fill("20");
  await pick(ada, "Ask for a card", "The Sun");
  await checkScreen(ada, "artifacts-trade");
  await press(dialog(ada), "Offer the trade");
  await expect(ada.getByText("Waiting for Bo to accept the Moon and 20 gold for the Sun.")).toBeVisible();
  await bo.reload();
  await expect(bo.getByRole("region", { name: "Ada offers Bo a trade" })).toBeVisible();
  await checkScreen(bo, "artifacts-offer");
  expect(await holdings()).toEqual([
    ["moon", "two-of-cups", 50],
    ["sun", 0],
  ]);
  await press(bo, "Accept");
  await expect(button(satchel(ada), "The Sun")).toBeVisible();
  expect(await holdings()).toEqual([
    ["two-of-cups", "sun", 30],
    ["moon", 20],
  ]);

  for (const [page, answer] of [
    [bo, "Decline"],
    [ada, "Withdraw"],
    [bo, "Accept"],
  ]) {
    await press(ada, "Give or trade");
    await dialog(ada).getByLabel("Gold to give").fill("5");
    await press(dialog(ada), "Offer the gift");
    await expect(bo.getByRole("region", { name: "Ada offers Bo a gift" })).toBeVisible();
    await press(page, answer);
    await expect(button(ada, "Withdraw")).toHaveCount(0);
    await expect(button(bo, "Accept")).toHaveCount(0);
  }
  expect(await holdings()).toEqual([
    ["two-of-cups", "sun", 25],
    ["moon", 25],
  ]);
});
