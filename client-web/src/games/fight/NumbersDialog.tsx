import { Form, NumberField, SelectField, TextField } from "@/forms/fields";
import { useEdits } from "@/forms/useEdits";
import type { DamageType, Defences, FightNumbers, FoeAttack } from "@/protocol";
import { limits } from "@/protocol/constants";
import { send } from "@/store/commands";
import { attributeName } from "@/store/game";
import { isDm } from "@/store/view";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Secret } from "@/ui/Secret";
import { capitalised } from "@/ui/words";
import { type Fighter, fighterById } from "./fighters";
import { ABILITIES, attackInWords, DAMAGE_OPTIONS, DAMAGE_TYPES } from "./words";

interface Editing<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

const BONUS = { min: -limits.fight_bonus, max: limits.fight_bonus };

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

function NumbersForm({ fighter, onDone }: { fighter: Fighter; onDone: () => void }) {
  const { id, character } = fighter;
  const { values, change } = useEdits({ name: fighter.name, ...fighter.numbers });
  // Without `hp`, the server keeps the damage that was taken.
  const { name, hp: _, ...numbers } = values;
  const save = async () =>
    (await send(
      character
        ? { type: "vitals.set", character: id, numbers }
        : { type: "foe.update", foe: id, name, numbers },
    )) && onDone();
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
      {!character && <AttackList value={values.attacks} onChange={(attacks) => change({ attacks })} />}
      <Button submit kind="gold">
        Save
      </Button>
    </Form>
  );
}

export function NumbersDialog({ id, close }: { id: string; close: () => void }) {
  const fighter = fighterById(id);
  if (!fighter) return null;
  const form = <NumbersForm fighter={fighter} onDone={close} />;
  return (
    <Dialog title={`${fighter.name}'s numbers`} onClose={close}>
      {isDm() ? <Secret>{form}</Secret> : form}
    </Dialog>
  );
}
