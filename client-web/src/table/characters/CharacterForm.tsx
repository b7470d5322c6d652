import { theCard } from "@/cards/deck";
import { Choice } from "@/forms/Choice";
import { Form, NumberField, TextField } from "@/forms/fields";
import { Stepper } from "@/forms/Stepper";
import { useEdits } from "@/forms/useEdits";
import type { Character } from "@/protocol";
import { limits } from "@/protocol/constants";
import { forDm } from "@/shell/lazy";
import { Slot } from "@/shell/Slot";
import { send } from "@/store/commands";
import { attributeName, characterById, playsMagic, playsWithHands } from "@/store/game";
import { isDm, mySeat, view } from "@/store/view";
import { Button } from "@/ui/Button";
import { capitalised } from "@/ui/words";

const WhoPlays = forDm(async () => (await import("./WhoPlays")).WhoPlays);

const AVERAGE_SCORE = 10;
const OTHER = "";

interface Fields {
  name: string;
  /** Null until one is chosen. */
  class: string | null;
  level: number;
  seat?: string;
  hidden?: boolean;
  enemy?: boolean;
}

type Scores = Record<string, number | null>;

const BLANK: Fields = { name: "", class: null, level: 1 };

interface Props {
  /** The id of the one to edit; without it, a new one is made. */
  editing?: string;
  onDone?: (id: string) => void;
}

export function CharacterForm({ editing, onDone }: Props) {
  const character = editing === undefined ? undefined : characterById(editing);
  const current = character && { name: character.name, class: character.class ?? "", level: character.level };
  const form = useEdits<Fields>(current ?? BLANK, character ? undefined : "new-character");
  const scores = useEdits<Scores>(character?.abilities ?? {}, character ? undefined : "new-scores");
  const { values: fields, change } = form;
  const seat = fields.seat ?? mySeat();
  const hidden = character?.hidden ?? (isDm() && seat === mySeat() && !!fields.hidden);
  const enemy = isDm() && !character && seat === mySeat() && !!fields.enemy;
  const abilitiesIn = (given: Partial<Scores>) =>
    Object.fromEntries(
      view.attributes.flatMap(({ id }) => (id in given ? [[id, given[id] ?? AVERAGE_SCORE]] : [])),
    );

  async function update({ id }: Character) {
    const { name, level } = form.edits;
    const abilities = scores.edited ? abilitiesIn(scores.edits) : undefined;
    const changed = { name, level, class: form.edits.class?.trim().toLowerCase(), abilities };
    const untouched = !form.edited && !scores.edited;
    if (untouched || (await send({ type: "character.update", character: id, ...changed }))) onDone?.(id);
  }

  async function create() {
    const answer = await send({
      type: "character.create",
      name: fields.name,
      class: fields.class?.trim().toLowerCase() || undefined,
      level: fields.level,
      abilities: abilitiesIn(scores.values),
      ...(isDm() && { seat, hidden, enemy }),
    });
    for (const event of answer?.events ?? []) {
      if (event.type !== "character.created") continue;
      form.discard();
      scores.discard();
      onDone?.(event.character);
    }
  }

  return (
    <Form onSubmit={() => (character ? update(character) : create())}>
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
            value={scores.values[id] ?? null}
            onChange={(score) => scores.change({ [id]: score })}
          />
        ))}
      </div>
      <Slot of="character.scores" name={fields.name} hidden={hidden} setScores={scores.change} />
      {!character && <WhoPlays seat={seat} hidden={hidden} enemy={enemy} onChange={change} />}
      <Button kind="gold" wide submit off={playsWithHands() && fields.class === null && "Choose a class."}>
        {character ? "Save" : enemy ? "Make the enemy" : "Join the party"}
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
