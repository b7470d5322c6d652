import { abilities } from "../../../support/campaign.mjs";
import { found } from "../../../support/table.mjs";

async function emptyPile(act) {
  const hoarders = [];
  for (const name of ["Clotho", "Lachesis", "Atropos"]) {
    const made = await act("dm", "character.create", { name, class: "wizard", abilities });
    hoarders.push(found(made, "character.created").character);
  }
  for (const character of hoarders) await act("dm", "hand.draw", { character, count: 21 });
  for (const character of hoarders) await act("dm", "character.retire", { character });
}

export default async function play(act, { dm, ada: { character } }) {
  const hand = async () => (await dm.client.catchUp()).hands[character];
  await act("dm", "hand.draw", { character, count: 2 });
  await act("dm", "hand.discard", { character, cards: (await hand()).slice(0, 1) });
  await act("dm", "card.move", { card: (await hand())[0], from: `hand:${character}`, to: "discard:table" });
  await act("dm", "deck.shuffle", { deck: "table" });
  await act("dm", "hand.deal", { character });
  await act("dm", "adventure.begin", { hands: "deal" });
  await emptyPile(act);
}
