import type { CardId } from "@/cards/deck";
import { fetchCard } from "@/games/magic/hands/moving";
import { request, send } from "@/store/commands";
import { castOf, handOf } from "@/store/game";
import { mySeat, view } from "@/store/view";

const scores = (...values: number[]) =>
  Object.fromEntries(view.attributes.map(({ id }, at) => [id, values[at] ?? 10]));

/** By way of her innate Hermit. */
export const THORN_WHIP: CardId[] = ["three-of-cups", "strength", "five-of-wands"];
export const SECOND_SPELL: CardId[] = ["high-priestess", "star", "two-of-swords"];
const MAGGIES_HAND: CardId[] = [
  ...THORN_WHIP,
  ...SECOND_SPELL,
  "tower",
  "eight-of-pentacles",
  "queen-of-cups",
];

async function create(name: string, calling: string, seat: string, abilities: Record<string, number>) {
  if (view.characters.some((character) => character.name === name)) return;
  await request({ type: "character.create", name, class: calling, level: 3, abilities, seat });
}

/** Gives Maggie whichever of these cards she lacks, in place of others where her hand is full. */
export async function handMaggie(cards: CardId[]): Promise<void> {
  const maggie = view.characters.find(({ name }) => name === "Maggie");
  if (!maggie || castOf(maggie)) return;
  const hand = `hand:${maggie.id}`;
  for (const card of cards.filter((each) => !handOf(maggie).includes(each))) {
    const spare = handOf(maggie).find((each) => !MAGGIES_HAND.includes(each));
    if (spare && handOf(maggie).length >= maggie.hand_max)
      await send({ type: "card.move", card: spare, from: hand, to: "pile:table" });
    await fetchCard(card, "table", hand);
  }
}

/** Seats the ready party. Cut short by a reload, it carries on where it stopped. */
export async function readyTheParty(playerSeat: string): Promise<void> {
  if (view.characters.length > 1) return;
  await create("Maggie", "druid", playerSeat, scores(10, 13, 14, 11, 16, 9));
  await handMaggie(MAGGIES_HAND);
  await create("Brother Oswin", "cleric", mySeat(), scores(14, 9, 13, 10, 15, 12));
}
