import type { ComponentChildren } from "preact";
import { useRescuedFocus } from "@/browser/useRescuedFocus";
import { CardBack } from "@/cards/Card";
import { TestCard } from "@/cards/TestCard";
import type { SideView, TrialView } from "@/protocol";
import { forDm } from "@/shell/lazy";
import { attributeName } from "@/store/game";
import { Secret } from "@/ui/Secret";
import { isOpen, isOwn, waitsForMe } from "../terms/trials";
import { facesDrawn, OUTCOMES, standing } from "../terms/words";
import { Side, SideMoves } from "./Side";
import "./trial.css";

const Withdraw = forDm(async () => (await import("./DmButtons")).Withdraw);

function titleOf({ kind, sides }: TrialView): string {
  if (kind === "contest") return "A contest";
  if (kind === "check") return "A check";
  const attribute = sides[0]?.terms.attribute;
  const test = attribute ? `test of ${attributeName(attribute)}` : "test";
  return kind === "call" ? `The DM calls a ${test}` : `A ${test}`;
}

function Companion({ side: { terms, result, stage } }: { side: SideView }) {
  return (
    <li class="test-companion small">
      {result ? (
        <TestCard card={result.card} faces={facesDrawn(result)} size="tiny" turning />
      ) : (
        <CardBack size="tiny" />
      )}
      <span>
        <bdi>{terms.name}</bdi>{" "}
        <span class={result ? `test-${result.outcome}` : "muted"}>
          {result ? OUTCOMES[result.outcome] : stage === "excused" ? "Did not draw" : "To draw"}
        </span>
      </span>
    </li>
  );
}

interface Props {
  trial: TrialView;
  /** Of a called test, shows this character large and the others small. */
  starring?: string;
  /** Shown at the foot. */
  children?: ComponentChildren;
}

/** A test, a call or a contest, with its sides next to each other. */
export function Trial({ trial, starring, children }: Props) {
  const { kind, reason, sides } = trial;
  const large = sides.filter(({ terms }) => kind !== "call" || !starring || terms.character === starring);
  const small = sides.filter((side) => !large.includes(side));
  // A contest's columns are too narrow for buttons, and only one of its sides can move at a time.
  const mover = kind === "contest" ? sides.find(isOpen) : undefined;
  // The gold button says so, and so does the bar.
  const status = !waitsForMe(trial) && standing(trial);
  const ownStages = sides.flatMap(({ terms, stage }) => (isOwn(terms) ? stage : [])).join();
  const heading = useRescuedFocus<HTMLHeadingElement>(ownStages);
  const body = (
    <section class="trial stack" aria-label={titleOf(trial)}>
      <header class={kind === "test" && !reason ? "unseen" : undefined}>
        <h2 ref={ownStages ? heading : undefined} tabIndex={-1} class="eyebrow">
          {titleOf(trial)}
        </h2>
        {reason && (
          <p class="trial-reason">
            <bdi>{reason}</bdi>
          </p>
        )}
      </header>
      <div class={`trial-sides trial-of-${Math.min(large.length, 3)}`}>
        {large.map((side) => (
          <Side key={sides.indexOf(side)} trial={trial} side={side} moves={!mover} />
        ))}
      </div>
      {mover && (
        <div class="trial-moves">
          <SideMoves key={sides.indexOf(mover)} trial={trial} side={mover} />
        </div>
      )}
      {small.length > 0 && (
        <ul class="row centred plain-list" aria-label="The others">
          {small.map((side) => (
            <Companion key={sides.indexOf(side)} side={side} />
          ))}
        </ul>
      )}
      <footer class="row centred">
        {status && <p class={trial.open ? "muted" : "trial-verdict"}>{status}</p>}
        {trial.open && kind !== "test" && <Withdraw trial={trial.id} />}
        {children}
      </footer>
    </section>
  );
  return trial.secret ? <Secret>{body}</Secret> : body;
}
