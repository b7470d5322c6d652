import { give, thornWhip } from "../../../support/campaign.mjs";

export default async function play(act, { dm, ada: { character } }) {
  const lay = async () => {
    await give(dm.client, character, Object.values(thornWhip));
    return (await act("owner", "cast.begin", { character, target: "the goblin", ...thornWhip })).view.casts[0]
      .id;
  };
  const reveal = async () => {
    const cast = await lay();
    await act("dm", "cast.reveal", { cast });
    return cast;
  };
  await act("owner", "cast.void", { cast: await lay() });
  let cast = await reveal();
  await act("dm", "cast.rewind", { cast });
  await act("dm", "cast.reveal", { cast });
  await act("owner", "cast.complete", { cast, detail: "at its knees" });
  await act("owner", "cast.redirect", { cast: await reveal(), target: "the ogre", roll: 20 });
  cast = await reveal();
  await act("dm", "cast.adjust", { cast, bonus: -10 });
  await act("owner", "cast.cancel", { cast, roll: 2 });
  await act("owner", "cast.channel", { cast, target: null, roll: 20 });
  await act("dm", "npc.cast", { caster: "The Lich", spell: "Fireball", withheld: true });
}
