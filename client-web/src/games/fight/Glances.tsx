// How a fighter stands, in a few words.
import type { EffectView } from "@/protocol";
import { isDm, view } from "@/store/view";
import { Button } from "@/ui/Button";
import { classes } from "@/ui/classes";
import { secretsHidden } from "@/ui/Secret";
import { openEffect } from "./dialogs";
import { type Fighter, showsSecrets } from "./fighters";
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

export const effectsOf = ({ id }: { id: string }): EffectView[] =>
  view.effects.filter(({ character }) => character === id);

export function Effects({ of }: { of: { id: string } }) {
  const effects = effectsOf(of);
  if (effects.length === 0) return null;
  return (
    <div class="row fight-effects">
      {effects.map((effect) => (
        <Button
          key={effect.id}
          kind="chip"
          detail={`${timeLeft(effect)}${effect.concentration ? " · concentration" : ""}`}
          onClick={() => openEffect(effect.id)}
        >
          {readableName(effect) ?? "An effect"}
        </Button>
      ))}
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
