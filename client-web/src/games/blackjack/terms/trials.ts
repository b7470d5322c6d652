// Questions about the tests on the table.
import { facesOf, STANDARD_PLAN } from "@/cards/plan";
import type { CardFace, DeckPlan, SideView, TestDeckView, TestTerms, TrialView } from "@/protocol";
import { characterById, isMine, seatById } from "@/store/game";
import { isDm, mySeat, view } from "@/store/view";
import { secretsHidden } from "@/ui/Secret";

export const playsTests = (): boolean => view.settings.tests === "on";

/** A campaign without tests may still draw its casting checks. */
export const drawsFromTestDeck = (): boolean => playsTests() || view.settings.checks === "tarot";

export const isOpen = ({ stage }: SideView): boolean => stage !== "done" && stage !== "excused";

export const isAwaited = ({ stage }: SideView): boolean => stage === "ready" || stage === "choosing";

export const isOpenCall = ({ open, kind }: TrialView): boolean => open && kind !== "test";

/** The DM may draw for anyone, but only a bare score or an NPC is the DM's own. */
export const isOwn = ({ character }: TestTerms): boolean =>
  character ? isMine(characterById(character)) : isDm();

/** Oldest first. */
export const shownTrials = (): TrialView[] =>
  view.trials.filter(({ secret }) => !(secret && secretsHidden.value));

/** A lone test's redraw keeps nobody waiting. */
export const waitsForMe = (trial: TrialView): boolean =>
  trial.kind !== "test" && trial.sides.some((side) => isAwaited(side) && isOwn(side.terms));

export const SECRET_DECK = "secret";
export const TABLE_DECK = "table";

/** A seat's id does for its deck's, even where the table shares one. */
export const planOf = (deck: string): DeckPlan =>
  (view.deck_plans.find(({ id }) => id === deck) ?? view.deck_plans.find(({ id }) => id === TABLE_DECK))
    ?.plan ?? STANDARD_PLAN;

export const cardsOfDeck = (deck: string): CardFace[] => facesOf(planOf(deck));

export const deckOfSeat = (seat: string): TestDeckView | undefined =>
  view.test_decks.find(({ id }) => id === seat || id === TABLE_DECK);

export function deckName({ id }: TestDeckView): string {
  if (id === SECRET_DECK) return "Secret test deck";
  if (id === mySeat()) return "Your test deck";
  const seat = seatById(id);
  return seat ? `${seat.name}’s test deck` : "Test deck";
}
