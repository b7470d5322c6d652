export default async function play(act, { dm, ada: { character } }) {
  await dm.client.do("settings.update", { settings: { mastery: "on" } });
  const { cantrips } = await dm.client.catchUp();
  await act("owner", "cast.cantrip", { character, spell: cantrips[character][0].name, target: "the goblin" });
}
