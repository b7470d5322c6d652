import { Checkbox, NumberField, type Option, SelectField, TextField } from "@/forms/fields";
import type { SpellNumbers, SpellRolls } from "@/protocol";
import { limits } from "@/protocol/constants";
import "./console.dm.css";

const options = (labels: Record<string, string>): Option<string>[] =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

const ATTACKS = options({ "": "None", melee: "Melee spell attack", ranged: "Ranged spell attack" });
const SAVES = options({
  "": "None",
  str: "Strength",
  dex: "Dexterity",
  con: "Constitution",
  int: "Intelligence",
  wis: "Wisdom",
  cha: "Charisma",
});
const SHARES = options({ "": "No damage", half: "Half damage", full: "All the damage" });
const GROWTHS = options({ "": "Nothing", dice: "More dice", strikes: "Another ray" });

interface Props<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

function RollsFields({ value: rolls, onChange }: Props<SpellRolls>) {
  const choice = (
    key: "attack" | "on_miss" | "save" | "on_save" | "growth",
    label: string,
    choices: Option<string>[],
  ) => (
    <SelectField
      label={label}
      options={choices}
      value={rolls[key] ?? ""}
      onChange={(chosen) => onChange({ ...rolls, [key]: chosen || undefined })}
    />
  );
  const amount = (key: "damage" | "healing" | "other", label: string, placeholder: string) => (
    <TextField
      label={label}
      placeholder={placeholder}
      maxLength={limits.spell_fact}
      value={rolls[key] ?? ""}
      onChange={(typed) => onChange({ ...rolls, [key]: typed || undefined })}
    />
  );
  const count = (key: "strikes" | "targets" | "dc", label: string, placeholder: string, max: number) => (
    <NumberField
      label={label}
      placeholder={placeholder}
      min={1}
      max={max}
      value={rolls[key] ?? null}
      onChange={(number) => onChange({ ...rolls, [key]: number ?? undefined })}
    />
  );
  return (
    <>
      <div class="columns console-form">
        {choice("attack", "Attack", ATTACKS)}
        {rolls.attack && choice("on_miss", "On a miss", SHARES)}
        {choice("save", "Save", SAVES)}
        {rolls.save && choice("on_save", "On a save", SHARES)}
        {rolls.save && count("dc", "Fixed DC", "the caster's", limits.spell_dc)}
        {amount("damage", "Damage dice", "2d8 fire + 1d6 cold")}
        {amount("healing", "Healing dice", "1d8 + mod")}
        {amount("other", "Any other roll", "1d4 frogs")}
        {count("strikes", "Rays or darts", "1", limits.spell_strikes)}
        {!rolls.attack && count("targets", "Targets at most", "all in its area", limits.spell_targets)}
        {choice("growth", "At levels 5, 11 and 17 it gains", GROWTHS)}
      </div>
      {rolls.damage && (
        <Checkbox
          label="The caster regains half of the damage"
          value={!!rolls.drains}
          onChange={(drains) => onChange({ ...rolls, drains })}
        />
      )}
    </>
  );
}

/** What the table rolls for a spell: when it goes off, and each time that it strikes again. */
export function NumbersFields({ value: numbers, onChange }: Props<SpellNumbers | undefined>) {
  return (
    <>
      <Checkbox
        label="Let the table roll for it"
        hint="Give its attack, save and dice, and one tap resolves it."
        value={!!numbers}
        onChange={(given) => onChange(given ? { now: {} } : undefined)}
      />
      {numbers && (
        <>
          <RollsFields value={numbers.now} onChange={(now) => onChange({ ...numbers, now })} />
          <Checkbox
            label="It strikes again while it lasts"
            value={!!numbers.later}
            onChange={(again) => onChange({ ...numbers, later: again ? numbers.now : undefined })}
          />
          {numbers.later && (
            <fieldset class="stack" aria-label="Each later time">
              <RollsFields value={numbers.later} onChange={(later) => onChange({ ...numbers, later })} />
            </fieldset>
          )}
        </>
      )}
    </>
  );
}
