import { useState } from "preact/hooks";
import { Checkbox, type Option, SelectField, TextField } from "@/forms/fields";
import { useEdits } from "@/forms/useEdits";
import { levelName } from "@/games/magic/spells/describe";
import type { Aim, Spell, SpellDetails } from "@/protocol";
import { limits } from "@/protocol/constants";
import { useQuery } from "@/store/queries";
import { Button } from "@/ui/Button";
import { openDialog } from "@/ui/Dialog";
import { showSpell } from "./chosen";
import { SecretForm } from "./editing";
import { change } from "./list";
import { NumbersFields } from "./NumbersFields";
import { ELEMENTS, LEVELS, optionsOf, PURPOSES } from "./purposes";
import "./console.dm.css";

const BLANK: Spell = {
  name: "",
  school: "",
  classes: [],
  casting_time: "",
  range: "",
  duration: "",
  concentration: false,
  ritual: false,
  healing: false,
  damage_type: "",
  digest: "",
};

const LEVEL_OPTIONS = [
  { value: "", label: "None" },
  ...LEVELS.map((level) => ({ value: String(level), label: levelName(level) })),
];

const AIMS: Option<Aim>[] = [
  { value: "foe", label: "A foe" },
  { value: "friend", label: "A friend" },
  { value: "neither", label: "Neither" },
];

/** Opens the form on a spell, or on a new one. */
export const editSpell = (details?: SpellDetails): void =>
  openDialog((close) => <EditSpell details={details} onClose={close} />);

function EditSpell({ details, onClose }: { details?: SpellDetails; onClose: () => void }) {
  const original = details?.spell.name;
  const saved = useQuery(original ? { type: "list.spell", name: original } : null, ["magic"]).data ?? details;
  // The edits outlive a reload, or a dialog closed by mistake.
  const form = useEdits(saved?.spell ?? BLANK, `spell/${original ?? ""}`);
  const { values: spell, change: set } = form;
  const [classes, setClasses] = useState<string | null>(null);
  const [resumed, setResumed] = useState(form.edited);

  function startAfresh() {
    form.discard();
    setClasses(null);
    setResumed(false);
  }

  async function save() {
    if (!(await change({ type: "list.write_spell", spell, replaces: original }))) return false;
    form.discard();
    showSpell(spell.name.trim());
    return true;
  }

  const fact = (key: "school" | "casting_time" | "range" | "duration" | "damage_type", label: string) => (
    <TextField
      label={label}
      maxLength={limits.spell_fact}
      value={spell[key]}
      onChange={(value) => set({ [key]: value })}
    />
  );
  const flag = (key: "concentration" | "ritual" | "healing", label: string) => (
    <Checkbox label={label} value={spell[key]} onChange={(value) => set({ [key]: value })} />
  );
  const trait = (key: "purpose" | "element" | "aim", label: string, options: Option<string>[]) => (
    <SelectField
      label={label}
      options={[{ value: "", label: "Work it out" }, ...options]}
      value={spell[key] ?? ""}
      onChange={(value) => set({ [key]: value || undefined })}
    />
  );

  return (
    <SecretForm
      title={details ? "Edit a spell" : "Write a spell"}
      action="Save"
      wide
      onSubmit={save}
      onClose={onClose}
    >
      {resumed && (
        <div class="row">
          <p class="grow small gold">These are your changes from before. They are not saved yet.</p>
          <Button onClick={startAfresh}>Discard them</Button>
        </div>
      )}
      <div class="columns console-form">
        <TextField
          label="Name"
          required
          autofocus
          maxLength={limits.name}
          value={spell.name}
          onChange={(name) => set({ name })}
        />
        <SelectField
          label="Level"
          options={LEVEL_OPTIONS}
          value={String(spell.level ?? "")}
          onChange={(level) => set({ level: level ? Number(level) : undefined })}
        />
      </div>
      <TextField
        label="What it does"
        hint="The caster reads this at the reveal. Only the name is needed; with a level, it joins regenerated lists."
        rows={4}
        maxLength={limits.spell_text}
        value={spell.digest}
        onChange={(digest) => set({ digest })}
      />
      <div class="columns console-form">
        {fact("school", "School")}
        {fact("casting_time", "Casting time")}
        {fact("range", "Range")}
        {fact("duration", "Duration")}
        {fact("damage_type", "Damage type")}
        <TextField
          label="Classes"
          placeholder="druid, wizard"
          value={classes ?? spell.classes.join(", ")}
          onChange={(typed) => {
            setClasses(typed);
            set({ classes: typed.split(",").flatMap((name) => name.trim() || []) });
          }}
        />
        {trait("purpose", "Purpose", optionsOf(PURPOSES))}
        {trait("element", "Element", optionsOf(ELEMENTS))}
        {trait("aim", "Meant for", AIMS)}
      </div>
      <div class="row console-checks">
        {flag("concentration", "Concentration")}
        {flag("ritual", "Ritual")}
        {flag("healing", "Heals")}
      </div>
      <NumbersFields value={spell.numbers} onChange={(numbers) => set({ numbers })} />
    </SecretForm>
  );
}
