import type { ComponentType } from "preact";
import { Form, NumberField, SelectField, TextField } from "@/forms/fields";
import { useEdits } from "@/forms/useEdits";
import type { Command, DamageType, Defences, FightNumbers, FoeAttack } from "@/protocol";
import { limits } from "@/protocol/constants";
import { send } from "@/store/commands";
import { attributeName } from "@/store/game";
import { isDm } from "@/store/view";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Secret } from "@/ui/Secret";
import { capitalised } from "@/ui/words";
import { FoeNumbers } from "./dialogs";
import { type Fighter, fighterById } from "./fighters";
import { ABILITIES, DAMAGE_TYPES } from "./words";

export interface Editing<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

export const BONUS = { min: -limits.fight_bonus, max: limits.fight_bonus };

function Saves({ value, onChange }: Editing<FightNumbers["saves"]>) {
  function set(ability: string, bonus: number | null) {
    const { [ability]: _, ...others } = value ?? {};
    onChange(bonus === null ? others : { ...others, [ability]: bonus });
  }
  return (
    <div class="columns">
      {ABILITIES.map((ability) => (
        <NumberField
          key={ability}
          label={`${attributeName(ability)} save`}
          {...BONUS}
          value={value?.[ability] ?? null}
          onChange={(bonus) => set(ability, bonus)}
        />
      ))}
    </div>
  );
}

const DEGREES = ["vulnerable", "resistant", "immune"] as const;
const DEGREE_OPTIONS = (["plain", ...DEGREES] as const).map((value) => ({ value, label: value }));
const NO_DEFENCES: Defences = { vulnerable: [], resistant: [], immune: [], note: "" };

function Resistances({ value = NO_DEFENCES, onChange }: Editing<Defences | undefined>) {
  function set(type: DamageType, chosen: string) {
    const changed = { ...value };
    for (const degree of DEGREES) {
      changed[degree] = [
        ...value[degree].filter((other) => other !== type),
        ...(degree === chosen ? [type] : []),
      ];
    }
    onChange(changed);
  }
  return (
    <div class="columns">
      {DAMAGE_TYPES.map((type) => (
        <SelectField
          key={type}
          label={capitalised(type)}
          options={DEGREE_OPTIONS}
          value={DEGREES.find((degree) => value[degree].includes(type)) ?? "plain"}
          onChange={(degree) => set(type, degree)}
        />
      ))}
    </div>
  );
}

export interface FormProps {
  fighter: Fighter;
  onDone: () => void;
  /** The command that saves it. */
  command: (numbers: FightNumbers, name: string) => Command;
  Attacks?: ComponentType<Editing<FoeAttack[] | undefined>>;
}

export function NumbersForm({ fighter, onDone, command, Attacks }: FormProps) {
  const { character } = fighter;
  const { values, change } = useEdits({ name: fighter.name, ...fighter.numbers });
  // Without `hp`, the server keeps the damage that was taken.
  const { name, hp: _, ...numbers } = values;
  const save = async () => (await send(command(numbers, name))) && onDone();
  const number = (field: "ac" | "max_hp" | "initiative") => ({
    value: values[field] ?? null,
    onChange: (value: number | null) => change({ [field]: value ?? undefined }),
  });
  return (
    <Form onSubmit={save}>
      {!character && (
        <TextField
          label="Name"
          required
          maxLength={limits.name}
          value={name}
          onChange={(name) => change({ name })}
        />
      )}
      <p class="muted small">
        Leave empty whatever you keep elsewhere.
        {character && " Initiative and saves then use the sheet's modifiers."}
      </p>
      <div class="columns">
        <NumberField label="AC" min={1} max={limits.ac} {...number("ac")} />
        <NumberField label="Full hit points" min={1} max={limits.hit_points} {...number("max_hp")} />
        <NumberField label="Initiative bonus" {...BONUS} {...number("initiative")} />
      </div>
      <Saves value={values.saves} onChange={(saves) => change({ saves })} />
      <details>
        <summary>Resistances</summary>
        <Resistances value={values.defences} onChange={(defences) => change({ defences })} />
      </details>
      {Attacks && <Attacks value={values.attacks} onChange={(attacks) => change({ attacks })} />}
      <Button submit kind="gold">
        Save
      </Button>
    </Form>
  );
}

export function NumbersDialog({ id, close }: { id: string; close: () => void }) {
  const fighter = fighterById(id);
  if (!fighter) return null;
  const form = fighter.character ? (
    <NumbersForm
      fighter={fighter}
      onDone={close}
      command={(numbers) => ({ type: "vitals.set", character: id, numbers })}
    />
  ) : (
    <FoeNumbers fighter={fighter} onDone={close} />
  );
  return (
    <Dialog title={`${fighter.name}'s numbers`} onClose={close}>
      {isDm() ? <Secret>{form}</Secret> : form}
    </Dialog>
  );
}
