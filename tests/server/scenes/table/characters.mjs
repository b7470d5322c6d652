import { abilities } from "../../support/campaign.mjs";
import { found } from "../../support/table.mjs";

export default async function play(act, { ada, bo }) {
  const sheet = { name: "Hag", class: "druid", abilities, hidden: true };
  const { character } = found(await act("dm", "character.create", sheet), "character.created");
  await act("dm", "character.side", { character, enemy: true });
  await act("dm", "character.hide", { character, hidden: false });
  await act("dm", "character.side", { character, enemy: false });
  await act("dm", "character.assign", { character, seat: ada.id });
  await act("owner", "character.update", { character, level: 2 });
  await act("owner", "character.retire", { character, fallen: true });
  await act("dm", "estate.bequeath", { from: character, to: bo.character, notes: false });
  await act("dm", "character.return", { character });
  await act("owner", "character.retire", { character });
  await act("dm", "character.update", { character: bo.character, overrides: { hand_size: 6 } });
}
