export default async function play(act, { ada: { character }, bo }) {
  await act("dm", "satchel.give", { character, cards: ["sun", "moon", "star"], random: 1 });
  await act("dm", "satchel.take", { character, cards: ["moon"] });
  await act("dm", "purse.set", { character, gold: 500 });
  await act("dm", "market.open", { random: 3 });
  await act("dm", "market.stock", { card: "tower", count: 1, price: 10 });
  await act("owner", "market.buy", { character, card: "tower" });
  await act("owner", "market.sell", { character, card: "star" });
  await act("dm", "market.close");
  const gift = { from: character, to: bo.character, give: { cards: ["sun"], gold: 5 } };
  const offer = async () => (await act("owner", "trade.offer", gift)).view.trades[0].id;
  await act("player", "trade.decline", { trade: await offer() });
  await act("partner", "trade.accept", { trade: await offer() });
}
