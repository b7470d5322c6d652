import { give, thornWhip } from "../../../support/campaign.mjs";

export default async function play(act, { dm, ada: { character }, bo }) {
  await give(dm.client, character, Object.values(thornWhip));
  const laid = await act("owner", "cast.begin", { character, targets: [bo.character], ...thornWhip });
  const cast = laid.view.casts[0].id;
  await act("dm", "cast.reveal", { cast, spell: "Moonbeam" });
  await act("owner", "cast.complete", { cast });
  await act("owner", "spell.resolve", { cast, totals: [11] });
  await act("partner", "spell.save", { cast, character: bo.character, roll: 20 });
  await act("dm", "spell.correct", { cast, strike: 0, amount: 3 });
  await act("owner", "spell.repeat", { cast, targets: [] });
  await act("dm", "spell.dismiss", { cast });
  await act("owner", "effect.end", { effect: cast });
}
