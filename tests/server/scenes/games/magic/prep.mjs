import { found } from "../../../support/table.mjs";

export default async function play(act, { ada }) {
  const contents = {
    name: "The drowned chest",
    cards: ["moon"],
    gold: 40,
    shop: [{ card: "sun", count: 2 }],
  };
  const { parcel } = found(await act("dm", "parcel.write", { contents }), "parcel.changed");
  await act("dm", "parcel.give", { parcel, to: ada.character });
  await act("dm", "market.close");
  await act("dm", "parcel.remove", { parcel });
  await act("dm", "parcel.write", { contents: { name: "The toll", gold: 5 } });
}
