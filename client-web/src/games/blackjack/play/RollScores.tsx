import diceIcon from "icon:rolling-dices";
import { useState } from "preact/hooks";
import type { RolledScore } from "@/protocol";
import type { Slots } from "@/shell/feature";
import { send } from "@/store/commands";
import { isEvent } from "@/store/events";
import { attributeName } from "@/store/game";
import { isDm } from "@/store/view";
import { Button } from "@/ui/Button";

export function RollScores({ name, hidden, setScores }: Slots["character.scores"]) {
  const [rolled, setRolled] = useState<RolledScore[]>([]);

  async function roll(secret: boolean) {
    const answer = await send({ type: "scores.roll", name, secret });
    const scores = answer?.events.find((event) => isEvent(event, "scores.rolled"))?.scores;
    if (!scores) return;
    setRolled(scores);
    setScores(Object.fromEntries(scores.map(({ attribute, score }) => [attribute, score])));
  }

  const dice = rolled.map(({ attribute, dice }) => `${attributeName(attribute)} ${dice.join("+")}`);
  return (
    <div class="stack tight">
      <div class="row">
        <Button icon={diceIcon} onClick={() => roll(hidden)}>
          Roll 3d6 down the line
        </Button>
        {isDm() && !hidden && (
          <Button kind="quiet" onClick={() => roll(true)}>
            Roll in secret
          </Button>
        )}
      </div>
      <p class="muted small">
        {dice.join(" · ") ||
          (hidden ? "Only you see the rolls of a hidden NPC." : "The whole table sees every roll.")}
      </p>
    </div>
  );
}
