export default async function play(act, { dm, ada: { character } }) {
  const discard = (await dm.client.catchUp()).hands[character].slice(0, 2);
  await act("dm", "hit_dice.set", { character, hit_dice: 3 });
  await act("dm", "rest.begin", { kind: "short" });
  await act("owner", "rest.refill", { character, discard, hit_dice: 1 });
  await act("dm", "rest.end");
}
