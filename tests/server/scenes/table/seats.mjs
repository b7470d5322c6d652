export default async function play(act, { campaign, dm, ada }) {
  await act("dm", "campaign.rename", { name: "Fen of Stars 星" });
  await act("anyone", "seat.rename", { name: "Renamed" });
  await act("owner", "seat.rename", { seat: ada.id, name: "Ada L." });
  const heir = await campaign.join("Heir");
  await act("dm", "seat.admit", { claim: (await campaign.claim(heir)).claim });
  await act("dm", "seat.refuse", { claim: (await campaign.claim(heir)).claim });
  await act("dm", "seat.make_dm", { seat: heir.id });
  await dm.client.closed();
  await (await heir.connect()).do("seat.make_dm", { seat: dm.id });
  dm.client = await dm.connect();
  await act("dm", "seat.remove", { seat: heir.id });
}
