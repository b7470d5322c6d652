import type { CardId } from "@/cards/deck";
import { fetchCard } from "@/games/magic/hands/moving";
import type { Character } from "@/protocol";
import { request } from "@/store/commands";
import { handOf } from "@/store/game";
import { mySeat, view } from "@/store/view";

const scores = (...values: number[]) =>
  Object.fromEntries(view.attributes.map(({ id }, at) => [id, values[at] ?? 10]));

/** Enough for Thorn Whip by way of her innate Hermit, and for a second spell afterwards. */
// biome-ignore format: one spell to a row
const MAGGIES_HAND: CardId[] = [
  "three-of-cups", "strength", "five-of-wands",
  "high-priestess", "star", "two-of-swords",
  "tower", "eight-of-pentacles", "queen-of-cups",
];

async function create(name: string, calling: string, seat: string, abilities: Record<string, number>) {
  const made = () => view.characters.find((character) => character.name === name);
  if (!made()) await request({ type: "character.create", name, class: calling, level: 3, abilities, seat });
  return made();
}

async function stack(character: Character) {
  const hand = `hand:${character.id}`;
  for (const card of handOf(character).filter((each) => !MAGGIES_HAND.includes(each))) {
    await request({ type: "card.move", card, from: hand, to: "pile:table" });
  }
  for (const card of MAGGIES_HAND.filter((each) => !handOf(character).includes(each))) {
    await fetchCard(card, "table", hand);
  }
}

/** Seats the ready party. Cut short by a reload, it carries on where it stopped. */
export async function readyTheParty(playerSeat: string): Promise<void> {
  if (view.characters.length > 1) return;
  const maggie = await create("Maggie", "druid", playerSeat, scores(10, 13, 14, 11, 16, 9));
  if (maggie) await stack(maggie);
  await create("Brother Oswin", "cleric", mySeat(), scores(14, 9, 13, 10, 15, 12));
}
