import { useSignal } from "@preact/signals";
import { draft } from "@/browser/drafts";
import { theCard } from "@/cards/deck";
import { Choice } from "@/forms/Choice";
import { Checkbox, Form, NumberField, SelectField, TextField } from "@/forms/fields";
import { Stepper } from "@/forms/Stepper";
import type { Character } from "@/protocol";
import { limits } from "@/protocol/constants";
import { Slot } from "@/shell/Slot";
import { send } from "@/store/commands";
import { playsMagic, playsWithHands } from "@/store/game";
import { isDm, mySeat, view } from "@/store/view";
import { Button } from "@/ui/Button";
import { attributeName, capitalised } from "@/ui/words";

const AVERAGE_SCORE = 10;
const OTHER = "";

interface Fields {
  name: string;
  /** Null until one is chosen. */
  class: string | null;
  level: number;
  scores: Record<string, number | null>;
  seat?: string;
  hidden?: boolean;
}

const BLANK: Fields = { name: "", class: null, level: 1, scores: {} };

export const ownerOptions = () =>
  view.seats
    .filter(({ role }) => role !== "spectator")
    .map(({ id, name, role }) => ({ value: id, label: role === "dm" ? "The DM (an NPC)" : name }));

interface Props {
  /** The one to edit; without it, a new one is made. */
  character?: Character;
  onDone?: (id: string) => void;
}

export function CharacterForm({ character, onDone }: Props) {
  const edited = useSignal<Fields>(
    character ? { ...character, class: character.class ?? "", scores: character.abilities } : BLANK,
  );
  const form = character ? edited : draft("new-character", BLANK);
  const fields = form.value;
  const change = (changed: Partial<Fields>) => {
    form.value = { ...form.peek(), ...changed };
  };
  const seat = fields.seat ?? mySeat();

  async function save() {
    const abilities = Object.fromEntries(
      view.attributes.map(({ id }) => [id, fields.scores[id] ?? AVERAGE_SCORE]),
    );
    const sheet = {
      name: fields.name,
      class: (fields.class ?? OTHER).trim().toLowerCase(),
      level: fields.level,
      abilities,
    };
    if (character) {
      if (await send({ type: "character.update", character: character.id, ...sheet })) onDone?.(character.id);
      return;
    }
    const given = isDm() ? { seat, hidden: seat === mySeat() && !!fields.hidden } : {};
    const answer = await send({
      type: "character.create",
      ...sheet,
      class: sheet.class || undefined,
      ...given,
    });
    for (const event of answer?.events ?? []) {
      if (event.type !== "character.created") continue;
      form.value = BLANK;
      onDone?.(event.character);
    }
  }

  return (
    <Form onSubmit={save}>
      <TextField
        label="Character name"
        value={fields.name}
        onChange={(name) => change({ name })}
        maxLength={limits.name}
        required
      />
      {playsMagic() && <ClassField value={fields.class} onChange={(next) => change({ class: next })} />}
      {playsMagic() && (
        <Stepper
          label="Level"
          min={1}
          max={limits.level}
          value={fields.level}
          onChange={(level) => change({ level })}
        />
      )}
      <div class="columns score-fields">
        {view.attributes.map(({ id, title }) => (
          <NumberField
            key={id}
            label={title}
            min={1}
            max={limits.score}
            placeholder={String(AVERAGE_SCORE)}
            value={fields.scores[id] ?? null}
            onChange={(score) => change({ scores: { ...fields.scores, [id]: score } })}
          />
        ))}
      </div>
      <Slot of="character.scores" name={fields.name} setScores={(scores) => change({ scores })} />
      {isDm() && !character && (
        <SelectField
          label="Played by"
          options={ownerOptions()}
          value={seat}
          onChange={(next) => change({ seat: next })}
        />
      )}
      {isDm() && !character && seat === mySeat() && (
        <Checkbox
          label="Hidden from the players"
          hint="They will not even know that this NPC exists."
          value={!!fields.hidden}
          onChange={(hidden) => change({ hidden })}
        />
      )}
      <Button kind="gold" wide submit off={playsWithHands() && fields.class === null && "Choose a class."}>
        {character ? "Save" : "Join the party"}
      </Button>
    </Form>
  );
}

function ClassField({ value, onChange }: { value: string | null; onChange: (value: string) => void }) {
  const typed = (
    <TextField
      label="Class name"
      placeholder="fighter"
      maxLength={limits.name}
      value={value ?? ""}
      onChange={onChange}
    />
  );
  if (!playsWithHands()) return typed;
  const casters = view.classes.map(({ name, hand, innate, casting_ability }) => ({
    value: name,
    label: capitalised(name),
    hint: `Holds ${hand} cards, casts with ${attributeName(casting_ability)}, and can lay any card as ${theCard(innate)}.`,
  }));
  const chosen = value === null || casters.some((caster) => caster.value === value) ? value : OTHER;
  const other = {
    value: OTHER,
    label: "Other",
    hint: "Only the eight casting classes hold a hand of cards.",
  };
  return (
    <div class="stack class-field">
      <Choice label="Class" options={[...casters, other]} value={chosen} onChange={onChange} />
      {chosen === OTHER && typed}
    </div>
  );
}
