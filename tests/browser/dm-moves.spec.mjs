import { button, dialog, press } from "./support/controls.mjs";
import { layFor } from "./support/druid.mjs";
import { checkScreen, inSight } from "./support/screens.mjs";
import { expect, test } from "./support/table.mjs";

/** All that the DM can press on the stage and below the party, but for the people there. */
const controls = (dm) => dm.locator(":is(.stage, .table-moves) :is(button, summary):visible:not(li *)");

test("the DM's table offers the five controls of the moment, and the rest one step away", async ({
  table,
}) => {
  await table.found({ magic: "both" });
  const maggie = await table.absentPlayer("Maggie", { class: "druid" });
  await table.absentPlayer("Pell", { class: "wizard" });
  await table.absentPlayer("Bram", { class: "fighter" });
  const dm = await table.sit(table.campaign.dm);
  const offers = (...names) => expect(controls(dm)).toHaveText([...names, /^Undo/, "All moves"]);
  await offers("Call a test", "Fight", "Take a rest");
  await checkScreen(dm, "quiet");

  await press(dm, "All moves");
  await expect(dialog(dm).locator(".dialog-body > button > :first-child")).toHaveText([
    "Call a test",
    "Fight",
    "Take a rest",
    "Loot and gold",
    "NPC casts",
    "Contest",
    "NPC test",
    "Ask the oracle",
    "New adventure",
  ]);
  await checkScreen(dm, "all-moves");
  await press(dm, "Close");

  await press(dm, "Take a rest");
  await checkScreen(dm, "which-rest");
  await press(dm, "Long rest");
  await offers("End the rest");
  await press(dm, "End the rest");

  await table.dm.do("foe.add", { monster: "Adult Red Dragon" });
  await offers("Roll initiative", "Clear the foes");
  await press(dm, "Roll initiative");
  await expect(button(dm, "Next turn")).toBeVisible();
  const [dragon] = (await table.dm.catchUp()).foes;
  const turnTo = async (fighter) => {
    while ((await table.dm.catchUp()).fight.turn !== fighter) await table.dm.do("fight.advance");
  };
  await turnTo(dragon.id);
  await offers("Next turn", /^Bite/, /^Other attacks.*Fire Breath/);

  await turnTo(maggie.character);
  const cast = await layFor(table, maggie);
  await offers(/^Reveal to Maggie/, "Swap spell", "Other rulings");
  await checkScreen(dm, "pending");
  await table.dm.do("cast.reveal", { cast });
  await offers("Next turn", "Answer for Maggie", "Other rulings");
  await table.dm.do("cast.complete", { cast });
  await inSight(button(dm, "Next turn"), dm.getByRole("region", { name: "The last cast" }));
  await table.dm.do("hp.damage", { fighter: dragon.id, amount: 999 });
  await expect(button(dm, "End the fight")).toBeVisible();
  await press(dm, "Resolve Maggie's Thorn Whip");
  await dm.getByText("Change the roll").click();
  await press(dm, "Put it away");
  await offers("End the fight", "Next turn");
  await press(dm, "End the fight");

  await table.dm.do("test.draw", { character: maggie.character, attribute: "dex" });
  await offers("Clear", "Call a test", "Fight");
  await press(dm, "Clear");
  await offers("Call a test", "Fight", "Take a rest");

  const { events } = await table.dm.do("character.create", { name: "Hag", class: "druid", abilities: {} });
  const { character } = events.find(({ type }) => type === "character.created");
  await table.dm.do("cast.reveal", { cast: await layFor(table, { character }) });
  await offers("Let it go", "Resist it", "Other rulings");
  await dm.getByText("Resist it").click();
  await expect(button(dm, "Choke it back")).toBeVisible();
  await checkScreen(dm, "own-cast");
});

test("a table without magic has its own usual moves", async ({ table }) => {
  await table.found({ magic: "off" });
  await table.absentPlayer("Pell");
  const dm = await table.sit(table.campaign.dm);
  await expect(controls(dm)).toHaveText(["Call a test", "Fight", "Contest", /^Undo/, "All moves"]);
});
