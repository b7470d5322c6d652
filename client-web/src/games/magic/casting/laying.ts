// Where a tapped card goes. This only arranges the builder: the server judges what is laid.
import { type CardId, CORNERS, type Corner, cornerOf, isMajor } from "@/cards/deck";
import { type Laid, standsFor } from "@/cards/Triangle";

export type Laying = Partial<Laid>;

export const isComplete = (laid: Laying): laid is Laid => CORNERS.every((corner) => laid[corner]);

export const cardsOf = (laid: Laying): CardId[] => CORNERS.flatMap((corner) => laid[corner] ?? []);

export const without = (laid: Laying, corner: Corner): Laying =>
  Object.fromEntries(Object.entries(laid).filter(([field]) => !field.startsWith(corner)));

/** Lays a card for an innate arcana, in that arcana's corner. */
export function standIn(laid: Laying, card: CardId, arcana: CardId): Laying {
  const corner = cornerOf(arcana);
  return { ...without(laid, corner), [corner]: card, ...(card !== arcana && { [`${corner}_as`]: arcana }) };
}

/**
 * A card goes to its own corner. If that is taken, it stands in for an innate arcana whose corner is open,
 * unless it is a major and a minor could be spared instead; otherwise it takes the corner over.
 */
export function place(
  laid: Laying,
  card: CardId,
  hand: readonly CardId[],
  innate: readonly CardId[],
): Laying {
  const corner = cornerOf(card);
  const taken = laid[corner] && !standsFor(laid, corner);
  const arcana = innate.find((each) => !laid[cornerOf(each)]);
  const spareMinor = hand.filter((each) => !isMajor(each)).length > 1;
  if (taken && arcana && !(isMajor(card) && spareMinor)) return standIn(laid, card, arcana);
  return { ...without(laid, corner), [corner]: card };
}

/** Drops whatever is no longer there to lay: a draft can outlive a refill or a move by the DM. */
export function stillHeld(laid: Laying, hand: readonly CardId[], innate: readonly CardId[]): Laying {
  const left = [...hand];
  let kept = laid;
  for (const corner of CORNERS) {
    const card = laid[corner];
    const arcana = standsFor(laid, corner);
    const at = card && (!arcana || innate.includes(arcana)) ? left.indexOf(card) : -1;
    if (at < 0) kept = without(kept, corner);
    else left.splice(at, 1);
  }
  return kept;
}
