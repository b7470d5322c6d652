export default async function play(act, { dm, ada: { character } }) {
  await dm.client.do("settings.update", { settings: { gathering: "on" } });
  await dm.client.do("fight.begin");
  await dm.client.do("hand.discard", { character, cards: dm.client.view.hands[character] });
  await act("owner", "hand.gather", { character, discard: [] });
  await dm.client.do("fight.end");
}
