import { NumberField, SelectField, TextField } from "@/forms/fields";
import type { FoeAttack } from "@/protocol";
import { limits } from "@/protocol/constants";
import { attributeName } from "@/store/game";
import { Button } from "@/ui/Button";
import { BONUS, type Editing, type FormProps, NumbersForm } from "./NumbersDialog";
import { ABILITIES, attackInWords, DAMAGE_OPTIONS } from "./words";

const ROLLS = [
  { value: "" as const, label: "to hit" },
  ...ABILITIES.map((value) => ({ value, label: `${attributeName(value)} save, for half` })),
];

function AttackFields({ value: attack, onChange }: Editing<FoeAttack>) {
  const {
    save,
    damage: [first = { dice: "" }, ...more],
  } = attack;
  const setDamage = (part: Partial<typeof first>) =>
    onChange({ ...attack, damage: [{ ...first, ...part }, ...more] });
  return (
    <div class="columns">
      <TextField
        label="Attack"
        required
        maxLength={limits.name}
        value={attack.name}
        onChange={(name) => onChange({ ...attack, name })}
      />
      <SelectField
        label="Roll"
        options={ROLLS}
        value={save?.ability ?? ""}
        onChange={(ability) =>
          onChange({
            ...attack,
            bonus: undefined,
            save: ability ? { dc: 0, half: true, ...save, ability } : undefined,
          })
        }
      />
      {save ? (
        <NumberField
          key="dc"
          label="DC"
          required
          min={1}
          max={limits.ac}
          value={save.dc || null}
          onChange={(dc) => onChange({ ...attack, save: { ...save, dc: dc ?? 0 } })}
        />
      ) : (
        <NumberField
          key="bonus"
          label="Bonus"
          required
          {...BONUS}
          value={attack.bonus ?? null}
          onChange={(bonus) => onChange({ ...attack, bonus: bonus ?? undefined })}
        />
      )}
      <TextField
        label="Damage"
        placeholder="2d6+3"
        required
        value={first.dice}
        onChange={(dice) => setDamage({ dice })}
      />
      <SelectField
        label="Type"
        options={DAMAGE_OPTIONS}
        value={first.damage_type ?? ""}
        onChange={(type) => setDamage({ damage_type: type || undefined })}
      />
    </div>
  );
}

function AttackList({ value: attacks = [], onChange }: Editing<FoeAttack[] | undefined>) {
  return (
    <div class="stack">
      {attacks.map((attack, at) => (
        <div key={at} class="panel stack tight">
          <AttackFields
            value={attack}
            onChange={(changed) => onChange(attacks.map((old, place) => (place === at ? changed : old)))}
          />
          <div class="row spread">
            <span class="muted small">{attackInWords(attack)}</span>
            <Button kind="quiet" onClick={() => onChange(attacks.filter((_, place) => place !== at))}>
              Remove this attack
            </Button>
          </div>
        </div>
      ))}
      <Button
        off={attacks.length >= limits.attacks && `${limits.attacks} attacks is the most.`}
        onClick={() => onChange([...attacks, { name: "", damage: [] }])}
      >
        Add an attack
      </Button>
    </div>
  );
}

export function FoeNumbers({ fighter, onDone }: Pick<FormProps, "fighter" | "onDone">) {
  return (
    <NumbersForm
      fighter={fighter}
      onDone={onDone}
      command={(numbers, name) => ({ type: "foe.update", foe: fighter.id, name, numbers })}
      Attacks={AttackList}
    />
  );
}
