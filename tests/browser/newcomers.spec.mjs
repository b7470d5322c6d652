import { press, visit } from "./support/controls.mjs";
import { checkScreen } from "./support/screens.mjs";
import { expect, test } from "./support/table.mjs";

test("the DM is offered to close the table once the party is in, and can open it again", async ({
  table,
}) => {
  const dm = await table.open();
  await expect(dm.getByText("Gather your table")).toBeVisible();
  await table.absentPlayer("Maggie", { class: "druid" });
  await press(dm, "Everyone is here");
  await checkScreen(dm, "close-table-desktop");
  await press(dm, "Close the table");
  await expect(dm.getByText("Is everyone in?")).toBeHidden();
  await expect(table.absentPlayer("Mal", {})).rejects.toThrow(/closed this table/);

  await visit(dm, "Invite");
  await expect(dm.getByText("this link seats nobody new")).toBeVisible();
  await dm.getByLabel("Closed to new players").click();
  await expect(dm.getByText("this link seats nobody new")).toBeHidden();
  await table.absentPlayer("Pell", { class: "bard" });
});

test("a player's next caster waits for one tap from the DM", async ({ table }) => {
  const dm = await table.open();
  const maggie = await table.player("Maggie", { class: "druid" });
  const socket = await maggie.seat.connect();
  await socket.do("character.retire", { character: maggie.character });
  await socket.do("character.create", { name: "Heir", class: "wizard", abilities: {} });
  await expect(maggie.getByText("wait for the DM to deal them")).toBeVisible();
  await checkScreen(maggie, "awaits-deal-phone");
  await checkScreen(dm, "awaits-deal-desktop");
  await press(dm, "Deal Heir in");
  await expect(maggie.getByText("Heir · 9 of 9 cards")).toBeVisible();
  await expect(dm.getByRole("list", { name: "Waiting for a hand" })).toBeHidden();
});
