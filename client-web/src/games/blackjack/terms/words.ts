import { nameOf } from "@/cards/plan";
import type { CardFace, TestOutcome, TestResult, TestTerms, TrialView } from "@/protocol";
import { attributeName } from "@/store/game";
import { view } from "@/store/view";
import { listed, signed } from "@/ui/words";
import { isAwaited, isOwn } from "./trials";

export const OUTCOMES: Record<TestOutcome, string> = {
  critical_success: "Critical success",
  success: "Success",
  failure: "Failure",
  critical_failure: "Critical failure",
};

export const THEME_HEADINGS = { themes: "Our themes are…", world: "The world is…" };

export const succeeds = (outcome: TestOutcome): boolean => outcome.endsWith("success");

export const attributeOptions = () => view.attributes.map(({ id, title }) => ({ value: id, label: title }));

/** "Their own addition: +2 and advantage." */
export const ownAddition = ({ own }: TestTerms): string | undefined =>
  own &&
  `Their own addition: ${listed([own.modifier ? [signed(own.modifier)] : [], own.edge ?? []].flat())}.`;

/** "Wisdom 14 +2 · advantage". A casting check has a target but no score. */
export function termsLine({ attribute, target, modifier, edge, floor }: TestTerms, isCheck = false): string {
  const score = isCheck
    ? `· target ${target}`
    : `${target - modifier}${modifier ? ` ${signed(modifier)}` : ""}`;
  return `${attribute ? attributeName(attribute) : "Score"} ${score}${floor === undefined ? "" : ` · floor ${floor}`}${edge ? ` · ${edge}` : ""}`;
}

/** Of the cards that were not as printed, as they were then. */
export const facesDrawn = ({ draws }: TestResult): CardFace[] => draws.flatMap(({ faces }) => faces ?? []);

/** The name of the Fool who ended the test, if one did. */
export const foolOf = (result: TestResult): string | false =>
  result.shuffled && nameOf(result.draws.at(-1)?.cards.at(-1) ?? "fool", facesDrawn(result));

export function shuffleLine(result: TestResult): string | null {
  if (result.shuffled) return `${foolOf(result)} shuffles the deck.`;
  return result.draws.some(({ ran_out }) => ran_out) ? "The deck runs out, and is shuffled." : null;
}

function contestStanding({ sides, winner }: TrialView): string {
  if (winner !== undefined) return `${sides[winner]?.terms.name} wins`;
  return sides.every(({ result }) => result && succeeds(result.outcome)) ? "A tie" : "Both fail: nobody wins";
}

export function waitingLine(trial: TrialView): string {
  const awaited = trial.sides.filter(isAwaited).map(({ terms }) => terms);
  const others = awaited.filter((terms) => !isOwn(terms)).map(({ name }) => name);
  return `Waiting for ${listed(others.length < awaited.length ? ["you", ...others] : others)}`;
}

/** Whom a call or a contest waits for, or how it came out. */
export function standing(trial: TrialView): string | null {
  if (trial.kind === "test" || trial.kind === "check") return null;
  if (trial.open) return waitingLine(trial);
  if (trial.kind === "contest") return contestStanding(trial);
  const outcomes = trial.sides.flatMap(({ result }) => result?.outcome ?? []);
  const passed = outcomes.filter(succeeds).length;
  return outcomes.length > 1
    ? `${passed} of ${outcomes.length} ${passed === 1 ? "succeeds" : "succeed"}`
    : null;
}

export const DEEDS: Record<TestOutcome, string> = {
  critical_success: "succeeds critically",
  success: "succeeds",
  failure: "fails",
  critical_failure: "fails critically",
};
