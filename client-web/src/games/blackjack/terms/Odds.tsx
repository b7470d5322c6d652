import type { TestOdds, TestRequest } from "@/protocol";
import { useQuery } from "@/store/queries";
import { percent } from "@/ui/words";

/** The odds of each test if it were drawn now. There are none until they come, or if a test is unfit. */
export function useOdds(tests: TestRequest[], secret?: boolean): TestOdds[] {
  const { data, error } = useQuery(tests.length > 0 ? { type: "test.odds", tests, secret } : null, ["tests"]);
  return (!error && data?.odds.length === tests.length && data.odds) || [];
}

function Bar({ name, chance, faint }: { name: string; chance?: number; faint?: boolean }) {
  return (
    <p class={faint ? "odds-bar muted" : "odds-bar"}>
      <span>{name} </span>
      <span class="odds-track" style={{ "--chance": chance ?? 0 }} />
      <b>{chance === undefined ? "…" : percent(chance)}</b>
    </p>
  );
}

function finePrint({
  target,
  floor,
  win,
  critical_success,
  critical_failure,
  suits_match,
}: TestOdds): string {
  const parts = [`Draw ${target} or under`];
  if (floor !== undefined) parts.push(`floor ${floor}`);
  if (win !== undefined) parts.push(`${percent(win)} to win`);
  if (critical_success > 0) parts.push(`critical ${percent(critical_success)}`);
  if (critical_failure > 0) parts.push(`critical failure ${percent(critical_failure)}`);
  if (suits_match !== undefined) parts.push(`suits match ${percent(suits_match)}`);
  return parts.join(" · ");
}

/** The chance of success from the cards really left, beside a d20's. It keeps its room while loading. */
export function Odds({ odds }: { odds?: TestOdds }) {
  return (
    <section class="odds small" aria-label="Chance of success">
      <Bar name="This deck" chance={odds?.success} />
      <Bar name="A d20" chance={odds?.d20} faint />
      <p class="muted">{odds ? finePrint(odds) : "Counting the cards…"}</p>
    </section>
  );
}
