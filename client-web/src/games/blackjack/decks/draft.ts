// A deck as the editor holds it. Unlike a plan, it remembers the new cards that are left out.
import { DECK, MINORS, RANKS, rankOf } from "@/cards/deck";
import { facesOf, isStandard, printedValue, rankValue, STANDARD_PLAN, STANDARD_SUITS } from "@/cards/plan";
import type { CardFace, DeckPlan, NewCard, SuitPlan } from "@/protocol";
import { searchForm } from "@/ui/search";
import { capitalised } from "@/ui/words";

export interface Draft extends Omit<DeckPlan, "remove"> {
  remove: string[];
}

export function planFrom({ remove, add, values, suits }: Draft): DeckPlan {
  const kept = add.filter(({ card }) => !remove.includes(card));
  return {
    remove: DECK.filter((card) => remove.includes(card)),
    add: kept,
    values,
    suits: suits.filter(
      ({ suit }) => STANDARD_SUITS.includes(suit) || kept.some((card) => card.suit === suit),
    ),
  };
}

/** With those that are left out. */
export const allFaces = (draft: Draft): CardFace[] => facesOf({ ...draft, remove: [] });

export const suitsOf = ({ suits }: Draft): string[] => [
  ...new Set([...STANDARD_SUITS, ...suits.map(({ suit }) => suit)]),
];

export function leftOut(draft: Draft, cards: string[], out: boolean): Draft {
  const others = draft.remove.filter((card) => !cards.includes(card));
  return { ...draft, remove: out ? [...others, ...cards] : others };
}

export function withValue(draft: Draft, card: string, value: number): Draft {
  if (!isStandard(card)) return draft;
  const { [card]: _, ...others } = draft.values;
  return { ...draft, values: value === printedValue(card) ? others : { ...others, [card]: value } };
}

/** As a spreadsheet's reader makes it, so that a card keeps its picture and its triggers. */
function idFor(name: string, { add }: Draft): string {
  const words = searchForm(name)
    .toLowerCase()
    .match(/[a-z0-9]+/g) ?? ["card"];
  const stem = ["x", ...words].join("-").slice(0, 50);
  let id = stem;
  for (let number = 2; add.some(({ card }) => card === id); number++) id = `${stem}-${number}`;
  return id;
}

/** One with no id is added. */
export function withCard(draft: Draft, card: Omit<NewCard, "card">, id = idFor(card.name, draft)): Draft {
  const made = { ...card, card: id };
  const isKnown = draft.add.some((each) => each.card === id);
  return {
    ...draft,
    add: isKnown ? draft.add.map((each) => (each.card === id ? made : each)) : [...draft.add, made],
  };
}

/** The cards that were named after the suit, as the "Ace of Stars" is, follow its new name. */
export function withSuit(draft: Draft, suit: SuitPlan): Draft {
  const old = draft.suits.find((each) => each.suit === suit.suit);
  const [was, is] = [old, suit].map((each) => ` of ${each?.name ?? capitalised(suit.suit)}`) as [
    string,
    string,
  ];
  return {
    ...draft,
    add: draft.add.map((card) =>
      card.suit === suit.suit && card.name.endsWith(was)
        ? { ...card, name: card.name.slice(0, -was.length) + is }
        : card,
    ),
    suits: old ? draft.suits.map((each) => (each === old ? suit : each)) : [...draft.suits, suit],
  };
}

export const withWholeSuit = (draft: Draft, suit: SuitPlan): Draft =>
  RANKS.reduce(
    (so, rank, at) =>
      withCard(so, {
        name: `${capitalised(rank)} of ${suit.name ?? capitalised(suit.suit)}`,
        suit: suit.suit,
        value: rankValue(at),
        ace: at === 0,
      }),
    withSuit(draft, suit),
  );

const COURTS = RANKS.slice(10);

export const STARTING_POINTS: Record<string, () => Draft> = {
  Standard: () => STANDARD_PLAN,
  "Majors only": () => ({ ...STANDARD_PLAN, remove: [...MINORS] }),
  "No courts": () => ({ ...STANDARD_PLAN, remove: MINORS.filter((card) => COURTS.includes(rankOf(card))) }),
  "A fifth suit": () => withWholeSuit(STANDARD_PLAN, { suit: "Stars" }),
};
