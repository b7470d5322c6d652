// Which of the server's hints bear on the cards laid so far, and what to say of each.
import { type CardId, CORNERS, theCard } from "@/cards/deck";
import { type Laid, standsFor } from "@/cards/Triangle";
import type { Hint, HintList, Lead, OneCardAway } from "@/protocol";
import { listed } from "@/ui/words";
import { anyOf, type Outline, suitIn } from "../subjects";

export interface Reading {
  hint: Hint;
  /** "You know", "Lore", "Near miss". */
  label: string;
  /** Leads up to `outcome`: "with the Five of Wands, this is". */
  lead: string;
  outcome: string;
  /** Why it is thought so, where it is not known. */
  grounds?: string;
  /** Whether a tap would lay anything that is not laid yet. */
  layable: boolean;
  rank: number;
}

/** What the laid cards count as. */
function counted(laid: Partial<Laid>): Outline {
  const [focus, fulcrum, cathexis] = CORNERS.map((corner) => standsFor(laid, corner) ?? laid[corner]);
  return { focus, fulcrum, cathexis };
}

const agree = <Value>(one?: Value, other?: Value): boolean => !one || !other || one === other;

const fits = (hint: Hint, laid: Outline): boolean =>
  CORNERS.every((corner) => agree(hint[corner], laid[corner])) && agree(suitIn(hint), suitIn(laid));

const outcomeOf = (hint: Hint): string => hint.spell ?? hint.guess ?? hint.purpose ?? "a fizzle";

const isTorn = (hint: Hint): boolean => !hint.focus || !hint.fulcrum || !suitIn(hint);

/** "with Strength and any Wand, ", naming what is still to lay. */
function still(hint: Hint, laid: Outline): string {
  const cards = CORNERS.flatMap((corner) => (laid[corner] ? [] : (hint[corner] ?? []))).map(theCard);
  if (!laid.cathexis && !hint.cathexis && hint.suit) cards.push(anyOf(hint.suit));
  return cards.length > 0 ? `with ${listed(cards)}, ` : "";
}

function fitting(hint: Hint, laid: Outline): Omit<Reading, "hint" | "outcome" | "layable"> {
  const lead = still(hint, laid);
  if (hint.glimpsed) return { label: "Seen cast", lead, rank: 1 };
  if (hint.source === "guess") return { label: "A guess", lead, rank: 3 };
  if (isTorn(hint))
    return { label: "Torn lore", lead: `${lead ? `${lead}and` : "with"} the right card, this is`, rank: 6 };
  if (hint.purpose) return { label: "Lore says", lead: `${lead}this will`, rank: 2 };
  if (!hint.spell) return { label: "You know", lead: `${lead}this is`, rank: 3 };
  const seen = hint.source === "journal";
  return { label: seen ? "You know" : "Lore says", lead: `${lead}this is`, rank: seen ? 0 : 1 };
}

/** Something known that differs from the laid cards in one way. */
function nearMiss(hint: Hint, laid: Outline): { lead: string; rank: number } | null {
  if (!laid.fulcrum || hint.fulcrum !== laid.fulcrum || hint.source === "guess" || isTorn(hint)) return null;
  const sameSuit = suitIn(hint) === suitIn(laid);
  const top = hint.cathexis ? theCard(hint.cathexis) : anyOf(hint.suit ?? "");
  const gave = hint.purpose ? "will" : "gave";
  if (hint.focus === laid.focus) {
    if (sameSuit) return { lead: `same family, with ${top}, ${gave}`, rank: 4 };
    return { lead: `same focus and fulcrum, with ${top}, ${gave}`, rank: 7 };
  }
  if (!laid.focus || !sameSuit) return null;
  return { lead: `same fulcrum and suit, with ${theCard(hint.focus as CardId)}, ${gave}`, rank: 5 };
}

function read(hint: Hint, laid: Outline): Reading | null {
  const outcome = outcomeOf(hint);
  const begun = CORNERS.filter((corner) => laid[corner]).length;
  if (fits(hint, laid) && (hint.laying || (isTorn(hint) && begun >= 2))) {
    return { hint, outcome, layable: !!hint.laying && begun < CORNERS.length, ...fitting(hint, laid) };
  }
  const miss = nearMiss(hint, laid);
  return miss && { hint, outcome, label: "Near miss", layable: false, ...miss };
}

function readLead({ family, purpose, agreeing, known, laying }: Lead, laid: Outline): Reading | null {
  const hint: Hint = { source: "journal", ...family, purpose, laying };
  if (!fits(hint, laid)) return null;
  const begun = CORNERS.filter((corner) => laid[corner]).length;
  return {
    hint,
    label: "Worth trying",
    lead: `${still(hint, laid)}this may`,
    outcome: purpose,
    grounds: known === 1 ? "like one that you know" : `like ${agreeing} of ${known} that you know`,
    layable: begun < CORNERS.length,
    rank: 4.5,
  };
}

function readOneAway({ hint, lacks }: OneCardAway): Reading {
  const card = hint[lacks];
  const lead = `with ${card ? theCard(card) : anyOf(hint.suit ?? "")}, ${hint.purpose ? "you could" : "you have"}`;
  return { hint, label: "One card away", lead, outcome: outcomeOf(hint), layable: false, rank: 8 };
}

/** The surest first. */
export function readings({ hints, leads, one_away }: HintList, laid: Partial<Laid>): Reading[] {
  const cards = counted(laid);
  const begun = CORNERS.some((corner) => cards[corner]);
  return [
    ...hints.flatMap((hint) => read(hint, cards) ?? []),
    ...leads.flatMap((lead) => readLead(lead, cards) ?? []),
    ...(begun ? [] : one_away.map(readOneAway)),
  ].sort((a, b) => a.rank - b.rank);
}
