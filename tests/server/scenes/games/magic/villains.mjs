import { abilities } from "../../../support/campaign.mjs";
import { found } from "../../../support/table.mjs";

async function attackFromHiding(act, { dm, ada }) {
  const sheet = { name: "The Lurker", class: "wizard", abilities, hidden: true };
  const { character } = found(await act("dm", "character.create", sheet), "character.created");
  await act("dm", "hand.discard", { character, cards: (await dm.client.catchUp()).hands[character] });
  const cards = { focus: "fool", fulcrum: "tower", cathexis: "ace-of-wands" };
  await act("dm", "hand.give", { character, cards: Object.values(cards) });
  const began = await act("dm", "cast.begin", { character, targets: [ada.character], ...cards });
  const { cast } = found(began, "cast.began");
  await act("dm", "cast.reveal", { cast, spell: "Fire Bolt" });
  await act("dm", "cast.complete", { cast });
  await act("dm", "character.retire", { character });
}

export default async function play(act, table) {
  await act("dm", "villain.write", { name: "The Hag", spells: [{ spell: "Thorn Whip" }], dc: 15 });
  await act("dm", "villain.write", { name: "The Imp", spells: [{ spell: "Thorn Whip", showing: "named" }] });
  await act("dm", "villain.remove", { name: "The Imp" });
  await attackFromHiding(act, table);
}
