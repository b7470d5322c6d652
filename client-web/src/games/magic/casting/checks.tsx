import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { TestCard } from "@/cards/TestCard";
import { Form, NumberField } from "@/forms/fields";
import type { Cast, CheckResult, Stakes } from "@/protocol";
import type { DrawCommand } from "@/shell/feature";
import { features } from "@/shell/registry";
import { send } from "@/store/commands";
import { attributeName } from "@/store/game";
import { view } from "@/store/view";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { listed, percent, signed } from "@/ui/words";

export const rollsOwnDice = (): boolean => view.settings.checks === "table";

export function sendCheck({ character }: Cast, command: DrawCommand) {
  const sendDraw = features.find((feature) => feature.sendDraw)?.sendDraw;
  return view.settings.checks === "tarot" && sendDraw ? sendDraw(command, { character }) : send(command);
}

/** "Wisdom +3 against DC 18 · 30%". */
export function stakesLine({ ability, modifier, edge, dc, chance, tarot_target }: Stakes): string {
  const test =
    tarot_target === undefined ? `${signed(modifier)} against DC ${dc}` : `test against ${tarot_target}`;
  return [`${attributeName(ability)} ${test}`, edge, percent(chance)].filter(Boolean).join(" · ");
}

export function CheckMade({ check: { terms, rolls, total, cards, faces, success } }: { check: CheckResult }) {
  const dice = `rolled ${listed(rolls.map(String))} ${signed(terms.modifier)}, so ${String(total).replace("-", "−")} against DC ${terms.dc}`;
  return (
    <div class="row centred small">
      {cards && (
        <ul class="card-row plain-list" aria-label="Cards drawn">
          {cards.map((card) => (
            <li key={card}>
              <TestCard card={card} faces={faces} size="tiny" />
            </li>
          ))}
        </ul>
      )}
      <p class={success ? "good" : "bad"}>
        {attributeName(terms.ability)} check {success ? "passed" : "failed"}
        {!cards && `: ${dice}`}.
      </p>
    </div>
  );
}

interface Props {
  title: string;
  stakes: Stakes;
  /** What follows from success and from failure. */
  outcomes: string;
  off?: string | false;
  onAttempt: (roll: number | undefined) => unknown;
  onClose: () => void;
  children?: ComponentChildren;
}

/** Gathers what a check needs: a new target, the face of a real die, or both. */
export function CheckDialog({ title, stakes, outcomes, off, onAttempt, onClose, children }: Props) {
  const [roll, setRoll] = useState<number | null>(null);
  const kept = stakes.edge === "advantage" ? "higher" : "lower";
  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={() => onAttempt(rollsOwnDice() ? (roll ?? undefined) : undefined)}>
        <p class="muted">{outcomes}</p>
        {children}
        {rollsOwnDice() && (
          <NumberField
            label="Your d20 shows"
            hint={
              stakes.edge
                ? `Roll two and give the ${kept}, with nothing added.`
                : "The bare die, with nothing added."
            }
            min={1}
            max={20}
            value={roll}
            onChange={setRoll}
            required
          />
        )}
        <Button kind="gold" wide submit off={off} detail={stakesLine(stakes)}>
          Make the check
        </Button>
      </Form>
    </Dialog>
  );
}
