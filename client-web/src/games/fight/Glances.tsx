// How a fighter stands, in a few words.
import { useState } from "preact/hooks";
import type { EffectView } from "@/protocol";
import { isDm, view } from "@/store/view";
import { Button } from "@/ui/Button";
import { classes } from "@/ui/classes";
import { secretsHidden } from "@/ui/Secret";
import { counted } from "@/ui/words";
import { openEffect } from "./dialogs";
import { type Fighter, hasEffects, showsSecrets } from "./fighters";
import { MINUTE, timeInWords } from "./words";

/** The DM's view does not say who else may read a name, so a shared screen shows none. */
export const readableName = ({ spell }: EffectView): string | undefined =>
  isDm() && secretsHidden.value ? undefined : spell?.name;

export const timeLeft = ({ rounds }: EffectView): string =>
  rounds === undefined
    ? "until ended"
    : view.fight && rounds === MINUTE
      ? `${MINUTE} rounds`
      : timeInWords(rounds);

const chipFor = (effect: EffectView) => (
  <Button
    key={effect.id}
    kind="chip"
    detail={`${timeLeft(effect)}${effect.concentration ? " · concentration" : ""}`}
    onClick={() => openEffect(effect.id)}
  >
    {readableName(effect) ?? "An effect"}
  </Button>
);

export function Effects({ of }: { of: { id: string } }) {
  const [showsOld, setShowsOld] = useState(false);
  if (!hasEffects(of)) return null;
  const isHeld = ({ character }: EffectView) => character === of.id;
  const old = view.old_effects.filter(isHeld);
  return (
    <div class="row fight-effects">
      {view.effects.filter(isHeld).map(chipFor)}
      {old.length > 0 && (
        <Button kind="chip" pressed={showsOld} onClick={() => setShowsOld(!showsOld)}>
          {counted(old.length, "older effect")}
        </Button>
      )}
      {showsOld && old.map(chipFor)}
    </div>
  );
}

export function Standing({ fighter: { health, numbers, character } }: { fighter: Fighter }) {
  const { ac, hp, max_hp } = numbers;
  const facts = [hp !== undefined && `${hp}/${max_hp} hp`, ac !== undefined && `AC ${ac}`].filter(Boolean);
  const showsFacts = facts.length > 0 && (!isDm() || showsSecrets());
  return (
    <span class="fight-standing small">
      {showsFacts && <span class={classes(isDm() && "fight-secret")}>{facts.join(" · ")}</span>}{" "}
      {(health !== "unhurt" || !character) && <span class={`tag fight-${health}`}>{health}</span>}
    </span>
  );
}
