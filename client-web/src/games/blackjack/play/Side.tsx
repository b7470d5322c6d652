import { useState } from "preact/hooks";
import { CardBack } from "@/cards/Card";
import type { SideView, TestOdds, TrialView } from "@/protocol";
import { send } from "@/store/commands";
import { useQuery } from "@/store/queries";
import { isDm } from "@/store/view";
import { Button } from "@/ui/Button";
import { classes } from "@/ui/classes";
import { percent } from "@/ui/words";
import { DeckChore } from "../real/DeckChore";
import { sendDraw } from "../real/sendDraw";
import { type Adjustment, Adjustments } from "../terms/Adjustments";
import { Odds } from "../terms/Odds";
import { isOwn } from "../terms/trials";
import { ownAddition, termsLine } from "../terms/words";
import { Draws, Reading } from "./Result";

interface Props {
  trial: TrialView;
  side: SideView;
}

const address = ({ trial, side }: Props) => ({ trial: trial.id, side: trial.sides.indexOf(side) });

const draw = (props: Props, type: "test.answer" | "test.redraw", adjustment: Adjustment = {}) =>
  sendDraw(
    { type, ...address(props), ...adjustment },
    { character: props.side.terms.character, secret: props.trial.secret },
  );

function useSideOdds(props: Props, adjustment: Adjustment = {}): TestOdds | undefined {
  const asked = { type: "test.side_odds", ...address(props), ...adjustment } as const;
  const { data, error } = useQuery(asked, ["tests"]);
  return error ? undefined : data;
}

function OwnTurn(props: Props) {
  const [adjustment, setAdjustment] = useState<Adjustment>({});
  const odds = useSideOdds(props, adjustment);
  return (
    <>
      <Odds odds={odds} />
      <Button kind="gold" wide onClick={() => draw(props, "test.answer", adjustment)}>
        {isDm() ? `Draw for ${props.side.terms.name}` : "Turn your card"}
      </Button>
      <details class="small">
        <summary>Add a modifier or advantage</summary>
        <Adjustments value={adjustment} onChange={setAdjustment} />
      </details>
    </>
  );
}

function RedrawChoice(props: Props) {
  const odds = useSideOdds(props);
  const stakes =
    odds && (odds.win === undefined ? `${percent(odds.success)} to succeed` : `${percent(odds.win)} to win`);
  const failed = props.side.result?.outcome.endsWith("failure");
  const own = isOwn(props.side.terms);
  return (
    <>
      <p class="small gold">The suits match: you may draw again, once, and must keep what comes.</p>
      <div class="columns">
        <Button
          kind={own && failed ? "gold" : "plain"}
          wide
          detail={stakes}
          onClick={() => draw(props, "test.redraw")}
        >
          Draw again
        </Button>
        <Button
          kind={own && !failed ? "gold" : "plain"}
          wide
          onClick={() => send({ type: "test.keep", ...address(props) })}
        >
          Keep it
        </Button>
      </div>
    </>
  );
}

/** What the side can do now, for those who may do it; for the others, what it is doing. */
export function SideMoves(props: Props) {
  const { stage, terms } = props.side;
  if (stage === "choosing") {
    if (isOwn(terms) || isDm()) return <RedrawChoice {...props} />;
    return <p class="small gold">The suits match: {terms.name} may draw again.</p>;
  }
  if (stage !== "ready") return null;
  if (isOwn(terms)) return <OwnTurn {...props} />;
  if (!isDm()) return null;
  return <Button onClick={() => draw(props, "test.answer")}>Draw for {terms.name}</Button>;
}

const NOT_DRAWN: Partial<Record<SideView["stage"], string>> = {
  waiting: "Draws second",
  excused: "Did not draw",
};

/** One who is tested: their cards, face down or turned. */
export function Side({ trial, side, moves }: Props & { moves: boolean }) {
  const { terms, result, stage } = side;
  const won = trial.winner === trial.sides.indexOf(side);
  return (
    <section class={classes("test-side", won && "test-side-won")} aria-label={terms.name}>
      <p>
        <b>
          <bdi>{terms.name}</bdi>
        </b>{" "}
        <span class="muted test-terms">{termsLine(terms, trial.kind === "check")}</span>
      </p>
      {terms.own && <p class="small gold">{ownAddition(terms)}</p>}
      {result ? (
        <>
          <Draws draws={result.draws} />
          <Reading result={result} terms={terms}>
            <DeckChore result={result} character={terms.character} secret={trial.secret} />
          </Reading>
        </>
      ) : (
        <div class={classes("test-facedown", `test-facedown-${stage}`)}>
          <CardBack />
          {terms.edge && <CardBack />}
        </div>
      )}
      {NOT_DRAWN[stage] && <p class="muted small">{NOT_DRAWN[stage]}</p>}
      {moves && <SideMoves trial={trial} side={side} />}
    </section>
  );
}
