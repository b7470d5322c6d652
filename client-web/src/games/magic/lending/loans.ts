import { draft } from "@/browser/drafts";
import { type CardId, type Corner, cornerOf, inDeckOrder } from "@/cards/deck";
import type { Character, LoanView } from "@/protocol";
import { handOf, holdsHand, playsRealCards } from "@/store/game";
import { view } from "@/store/view";

export const A_CARD_FOR: Record<Corner, string> = {
  focus: "a focus",
  fulcrum: "a fulcrum",
  cathexis: "a minor",
};

export const loanAskedBy = ({ id }: Character): LoanView | undefined =>
  view.loans.find(({ character }) => character === id);

/** The server is never told of a refusal, so it cannot give away who held a card. */
const declined = ({ id }: Character) => draft<string[]>(`declined-loans/${id}`, []);

export function decline(loan: LoanView, lender: Character): void {
  const stillOpen = declined(lender).value.filter((id) => view.loans.some((open) => open.id === id));
  declined(lender).value = [...stillOpen, loan.id];
}

/** The cards that a caster is prompted to lend. */
export function couldLend(loan: LoanView, lender: Character): CardId[] {
  if (loan.lent || loan.character === lender.id || lender.hidden || lender.enemy || !holdsHand(lender))
    return [];
  if (declined(lender).value.includes(loan.id)) return [];
  return inDeckOrder([...new Set(handOf(lender))]).filter((card) => cornerOf(card) === loan.corner);
}

/** Those who might hand a caster a real card. */
export const realLendersTo = (caster: Character): Character[] =>
  view.settings.lending === "on" && playsRealCards() && !caster.hidden && !caster.enemy
    ? view.characters.filter(
        (each) => each.id !== caster.id && !each.hidden && !each.enemy && holdsHand(each),
      )
    : [];

export const namedLender = ({ id }: Character) => draft(`lender/${id}`, "");

/** Whom the caster has named, while they still could lend. */
export const realLenderOf = (caster: Character): string | undefined =>
  realLendersTo(caster).find(({ id }) => id === namedLender(caster).value)?.id;
