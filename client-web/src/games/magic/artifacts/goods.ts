// Questions about satchels, purses and offers.
import { type CardId, theCard } from "@/cards/deck";
import type { Character, Goods, Trade } from "@/protocol";
import { characterById, isMine } from "@/store/game";
import { view } from "@/store/view";
import { listed } from "@/ui/words";

export const playsWithArtifacts = (): boolean => ["artifacts", "both"].includes(view.settings.magic);

/** Empty where this seat may not see it. */
export const satchelOf = ({ id }: Character): CardId[] => view.satchels[id] ?? [];

export const purseOf = ({ id }: Character): number => view.purses[id] ?? 0;

export const gold = (sum: number): string => `${sum.toLocaleString("en")} gold`;

export const isEmpty = (goods: Goods): boolean => goods.cards.length === 0 && goods.gold === 0;

/** "the Moon and 20 gold". */
export const goodsInWords = (goods: Goods): string =>
  listed([...goods.cards.map(theCard), ...(goods.gold > 0 ? [gold(goods.gold)] : [])]);

/** `cards` less one copy of each of `taken`. */
export function minus(cards: readonly CardId[], taken: readonly CardId[]): CardId[] {
  const left = [...cards];
  for (const card of taken) if (left.includes(card)) left.splice(left.indexOf(card), 1);
  return left;
}

/** Why a character cannot hand these over, if they cannot. */
export function shortfall(character: Character, goods: Goods): string | null {
  const [missing] = minus(goods.cards, satchelOf(character));
  if (missing) return `${character.name}’s satchel lacks ${theCard(missing)}.`;
  return goods.gold > purseOf(character) ? `${character.name} has only ${gold(purseOf(character))}.` : null;
}

export const waitsForMe = (trade: Trade): boolean => isMine(characterById(trade.to));
