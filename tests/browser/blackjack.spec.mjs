// Tarot Blackjack on its own, through the controls. The cards are really drawn, so each test reads what came.
import { announcements, button, dialog, move, openSettings, press, visit } from "./support/controls.mjs";
import { checkScreen, inSight } from "./support/screens.mjs";
import { expect, PHONE, SHORT_PHONE, test } from "./support/table.mjs";

const ALONE = { magic: "off", attributes: ["Grit", "Wits", "Grace"] };
const THEMES = {
  majors: "drowned gods",
  swords: "old grudges",
  wands: "fire",
  cups: "the tide",
  pentacles: "debt",
};
const OUTCOMES = {
  critical_success: "Critical success",
  success: "Success",
  failure: "Failure",
  critical_failure: "Critical failure",
};
const MAGIC_WORDS = /spell|\bcast|asterism\b(?!’)|fulcrum|cathexis|artifact/;

const sheet = (Grit, Wits, Grace) => ({ class: undefined, abilities: { Grit, Wits, Grace } });
const side = (page, name) =>
  page
    .getByRole("main")
    .getByRole("region", { name, exact: true })
    .filter({ has: page.locator(".test-terms") });
const choose = (within, name) => within.getByRole("radio", { name, exact: true }).check();

async function latestTrial(table) {
  return (await table.dm.catchUp()).trials.at(-1);
}

/** Every page shows the side's result as the server has it. */
async function expectResult(table, name, pages) {
  await expect(side(pages[0], name).getByRole("list", { name: "Cards drawn" })).toBeVisible();
  const { trials } = await table.dm.catchUp();
  const { result } = trials.flatMap(({ sides }) => sides).findLast(({ terms }) => terms.name === name);
  for (const page of pages) {
    await expect(side(page, name).getByText(OUTCOMES[result.outcome], { exact: true })).toBeVisible();
    await expect(side(page, name)).toContainText(result.meaning);
    if (result.theme) await expect(side(page, name)).toContainText(result.theme);
  }
  return result;
}

/** Draws behind the scenes until a test comes out as wanted. */
async function drawUntil(table, fields, wanted) {
  for (;;) {
    const { events } = await table.dm.do("test.draw", fields);
    if (wanted(events[0])) return events[0];
  }
}

test("a called group test, a contest and a redraw, with magic off", async ({ table }) => {
  const dm = await table.open({ ...ALONE, themes: THEMES });
  const ada = await table.player("Ada", sheet(9, 14, 12));
  const bo = await table.player("Bo", sheet(15, 4, 11), SHORT_PHONE);
  await table.absentPlayer("Cy", sheet(12, 11, 7));

  await test.step("the DM calls a test, which survives a reload", async () => {
    await move(dm, "Call a test");
    await choose(dialog(dm), "Wits");
    await expect(button(dialog(dm), "Ada")).toContainText("65%");
    await dialog(dm).getByLabel("Reason").fill("to hear the bell under the water");
    await checkScreen(dm, "tests-call-dialog");
    await press(dialog(dm), "Call the test");
    await ada.reload();
    await expect(ada.getByText("to hear the bell under the water")).toBeVisible();
    await expect(ada.getByRole("region", { name: "Chance of success" })).toContainText(/65%.*d20 70%/);
    await checkScreen(ada, "tests-prompt");
  });

  await test.step("each player turns their own card, and the DM an absent one's", async () => {
    await press(ada, "Turn your card");
    await expect(announcements(bo)).toContainText("Ada tests Wits");
    await expectResult(table, "Ada", [ada, dm]);
    for (const title of ["Table", "Character"]) {
      await visit(bo, title);
      await inSight(button(bo, "Turn your card"));
    }
    await press(bo, "Turn your card");
    await expectResult(table, "Bo", [bo, dm]);
    await expect(dm.getByRole("main").getByText("Waiting for Cy")).toBeVisible();
    await checkScreen(dm, "tests-call-table");
    await press(dm, "Draw for Cy");
    await expect(bo.getByText(/\d of 3 succeed/)).toBeVisible();
    await checkScreen(bo, "tests-call-result");
    await press(ada, "Done");
  });

  await test.step("a contest is drawn in order and shown side by side", async () => {
    await move(dm, "Contest");
    await dialog(dm).getByLabel("Name").fill("The bell-ringer");
    await dialog(dm).getByLabel("Score").fill("13");
    await dialog(dm).getByLabel("Who", { exact: true }).last().selectOption("Bo");
    await checkScreen(dm, "tests-contest-dialog");
    await press(dialog(dm), "Begin the contest");
    await expect(side(bo, "Bo")).toContainText("Draws second");
    await expect(bo.getByText("to hear the bell under the water")).toHaveCount(0);
    await expect(button(bo, "Turn your card")).toHaveCount(0);
    await press(dm, "Draw for The bell-ringer");
    await expect(bo.getByText(/% to win/)).toBeVisible();
    await inSight(button(bo, "Turn your card"));
    await checkScreen(bo, "tests-contest-turn");
    await press(bo, "Turn your card");
    await expectResult(table, "Bo", [bo, dm]);
    const { winner, sides } = await latestTrial(table);
    const ending = winner === undefined ? /A tie|nobody wins/ : `${sides[winner].terms.name} wins`;
    for (const page of [dm, bo])
      await expect(page.getByRole("region", { name: "A contest" })).toContainText(ending);
    const [left, right] = [
      await side(bo, "The bell-ringer").boundingBox(),
      await side(bo, "Bo").boundingBox(),
    ];
    expect(right.y).toBe(left.y);
    await checkScreen(dm, "tests-contest-table");
    await move(dm, "NPC test");
    await expect(dialog(dm).getByLabel("Name")).toHaveValue("The bell-ringer");
    await press(dialog(dm), "Close");
  });

  await test.step("matching suits offer one redraw", async () => {
    await table.dm.do("settings.update", { settings: { suit_match: "redraw" } });
    const test = { character: ada.character, attribute: "Grit", edge: "advantage" };
    const first = await drawUntil(table, test, ({ may_redraw }) => may_redraw);
    await expect.poll(() => side(ada, "Ada").textContent()).toContain(first.result.meaning);
    await expect(button(ada, "Draw again")).toContainText("% to succeed");
    await checkScreen(ada, "tests-redraw");
    await press(ada, "Draw again");
    await expect(side(ada, "Ada")).toContainText("on the redraw");
    expect((await expectResult(table, "Ada", [ada, dm])).redrawn).toBe(true);
    await expect(button(ada, "Draw again")).toHaveCount(0);
  });

  await test.step("nobody has seen a word about spells", async () => {
    for (const [page, titles] of [
      [ada, ["Character", "Table", "Chronicle", "Rules"]],
      [dm, ["Table", "Characters", "Rules"]],
    ]) {
      for (const title of titles) {
        await visit(page, title);
        await expect(page.getByText("One moment…")).toHaveCount(0);
        expect(await page.locator("body").innerText()).not.toMatch(MAGIC_WORDS);
      }
    }
  });
});

test("a player rolls scores, tests in two taps, and sees the deck run down and shuffle", async ({
  table,
}) => {
  await table.found({ magic: "off", aces: "blackjack" });
  const ada = await table.sit(await table.campaign.join("Ada"), PHONE);
  await ada.getByLabel("Character name").fill("Pell");
  await press(ada, "Roll 3d6 down the line");
  await expect(ada.getByLabel("Charisma")).not.toHaveValue("");
  await checkScreen(ada, "tests-scores");
  await press(ada, "Join the party");
  await expect(button(ada, "Wisdom")).toContainText("%");
  await checkScreen(ada, "tests-tab");
  const [pell] = (await table.dm.catchUp()).characters;
  const { scores } = table.dm.events.find(({ type }) => type === "scores.rolled");
  expect(pell.abilities).toEqual(
    Object.fromEntries(scores.map(({ attribute, score }) => [attribute, score])),
  );

  await press(ada, "Wisdom");
  await press(dialog(ada), "Draw a card");
  await expectResult(table, "Pell", [ada]);

  await press(ada, "Dexterity");
  await press(dialog(ada), "Modifier: one more");
  await choose(dialog(ada), "Disadvantage");
  await expect(dialog(ada)).toContainText(`Draw ${pell.abilities.dex + 1} or under`);
  await checkScreen(ada, "tests-dialog");
  await press(dialog(ada), "Draw two cards");
  await expect(side(ada, "Pell")).toContainText("+1 · disadvantage");

  const test = { character: pell.id, attribute: "str", edge: "advantage" };
  await drawUntil(table, test, ({ result }) => !result.shuffled && result.draws[0].cards.length > 1);
  const [{ out, left }] = table.dm.view.test_decks;
  await expect(button(ada, "Test deck")).toContainText(`${left} left`);
  await checkScreen(ada, "tests-ace");
  await press(ada, "Test deck");
  await expect(dialog(ada).getByRole("list", { name: "Cards that are out" }).getByRole("img")).toHaveCount(
    out.length,
  );
  await checkScreen(ada, "tests-cards-out");
  await press(dialog(ada), "Close");

  await drawUntil(table, { character: pell.id, attribute: "str" }, ({ result }) => result.shuffled);
  await expect(ada.locator(".shuffle")).toBeVisible();
  await expect(button(ada, "Test deck")).toContainText("78 left");
  await checkScreen(ada, "tests-fool");
});

test("the DM tests in secret, withdraws a call and shuffles", async ({ table }) => {
  const dm = await table.open(ALONE);
  const ada = await table.player("Ada", sheet(9, 14, 12));
  await visit(ada, "Table");

  await move(dm, "NPC test");
  await dialog(dm).getByLabel("Name").fill("The spy");
  await dialog(dm).getByLabel("In secret").check();
  await checkScreen(dm, "tests-npc-dialog");
  await press(dialog(dm), "Draw in secret");
  await expectResult(table, "The spy", [dm]);
  await checkScreen(dm, "tests-secret");
  await press(dm, "Hide secrets");
  await expect(dm.getByRole("main")).not.toContainText("The spy");
  await press(dm, "Hide secrets");

  await move(dm, "Call a test");
  await press(dialog(dm), "Call the test");
  await expect(button(ada, "Turn your card")).toBeVisible();
  await expect(button(ada, "Test deck")).toContainText("78 left");
  await expect(ada.locator("body")).not.toContainText("The spy");
  await press(dm, "Withdraw");
  await expect(button(ada, "Turn your card")).toHaveCount(0);

  await drawUntil(table, { score: 10 }, ({ result }) => !result.shuffled);
  await press(dm, "Test deck");
  await press(dialog(dm), "Shuffle them back in");
  await expect(ada.locator(".shuffle")).toHaveText("The DM shuffles the test deck.");
  await expect(button(ada, "Test deck")).toContainText("78 left");
});

test("the settings shape the rules page and its chart", async ({ table }) => {
  const dm = await table.open({ magic: "off" });
  await openSettings(dm);
  await dm.getByRole("radio", { name: "On chosen majors" }).click();
  await press(dm, "The Tower");
  await dm.getByRole("radio", { name: "The world is…" }).click();
  await dm.getByLabel("Cups").fill("drowning");
  await press(dm, "Save the themes");
  await dm.getByLabel("Attributes").fill("Grit, wisdom");
  await press(dm, "Save the attributes");
  await expect(button(dm, "Save")).toHaveCount(0);
  expect((await table.dm.catchUp()).settings.attributes).toEqual(["Grit", "wis"]);
  await checkScreen(dm, "tests-settings");

  const ada = await table.sit(await table.campaign.join("Ada"), PHONE);
  await visit(ada, "Rules");
  await expect(ada.getByText("critical failure comes with the Tower")).toBeVisible();
  await expect(ada.getByRole("row", { name: "Cups drowning" })).toBeVisible();
  await ada.getByText("The exact figures").click();
  // 71 of the 78 cards are 18 or under, and the Tower is one of them.
  await expect(ada.getByRole("row", { name: "18 89.7% 90.0% 6.4% 1.3%" })).toBeVisible();
  await choose(ada, "Advantage");
  await expect(ada.getByRole("row", { name: /^10 84.5% 75.0%/ })).toBeVisible();
  await checkScreen(ada, "tests-chart");
});

test("with drawn checks, choking a spell back turns a card", async ({ table }) => {
  await table.found({ checks: "tarot", reveal: "auto", tests: "off" });
  const ada = await table.player("Ada");
  const laid = { focus: "hermit", fulcrum: "strength", cathexis: "five-of-wands" };
  await table.deal(ada, Object.values(laid));
  await table.dm.do("cast.begin", { character: ada.character, target: "the goblin", ...laid });
  await expect(button(ada, "Choke it back")).toContainText("54%");
  await press(ada, "Choke it back");
  await expectResult(table, "Ada", [ada]);
  await expect(side(ada, "Ada")).toContainText("Intelligence · target 9");
  await checkScreen(ada, "tests-check");
});
