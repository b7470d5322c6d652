export default async function play(act, { ada: { character } }) {
  await act("dm", "hit_dice.set", { character, hit_dice: 3 });
  await act("dm", "undo");
}
