import { useId, useState } from "preact/hooks";
import { draft } from "@/browser/drafts";
import { useDesktop } from "@/browser/useMedia";
import { TextInput } from "@/forms/TextInput";
import { limits } from "@/protocol/constants";
import { view } from "@/store/view";
import { Button } from "@/ui/Button";
import { classes } from "@/ui/classes";
import { afterTapOn, fighterNamed, foesInSight, namesIn, partyInSight } from "./aim";
import "./builder.css";

const RECENT_KEPT = 4;
const recent = draft<string[]>("recent-targets", []);

export function rememberTarget(target: string): void {
  // A foe has a chip of its own for as long as it stands.
  if (namesIn(target).some((name) => fighterNamed(name, view.foes))) return;
  recent.value = [...new Set([target, ...recent.peek()])].slice(0, RECENT_KEPT);
}

interface Props {
  label?: string;
  value: string;
  onChange: (target: string) => void;
}

/** Whom or what a spell is aimed at: typed, or a tap on a foe, a recent target or one of the party. */
export function TargetField({ label = "Target", value, onChange }: Props) {
  const id = useId();
  const [all, setAll] = useState(false);
  const room = useDesktop() ? 7 : 4;
  const [foes = [], party = []] = [foesInSight(), partyInSight()].map((all) => all.map(({ name }) => name));
  const known = [...new Set([...foes, ...recent.value.slice(0, 2), ...party, ...recent.value])];
  const shown = all || known.length <= room ? known : known.slice(0, room - 1);
  return (
    <div class="stack tight">
      <div class="target">
        <label for={id}>{label}</label>
        <TextInput
          id={id}
          enterKeyHint="done"
          placeholder="a creature, a thing, a place…"
          maxLength={limits.target}
          value={value}
          onChange={onChange}
        />
      </div>
      <div class={classes("target-chips", all && "target-chips-all")}>
        {shown.map((target) => (
          <Button
            key={target}
            kind="chip"
            label={`Aim at ${target}`}
            pressed={target === value || namesIn(value).includes(target)}
            onClick={() => onChange(afterTapOn(target, value))}
          >
            {target}
          </Button>
        ))}
        {known.length > room && (
          <Button kind="chip" label={all ? "Fewer targets" : "More targets"} onClick={() => setAll(!all)}>
            {all ? "Fewer" : "More"}
          </Button>
        )}
      </div>
    </div>
  );
}
