import { useState } from "preact/hooks";
import { EdgeChoice } from "@/forms/EdgeChoice";
import { Form, NumberField } from "@/forms/fields";
import { type Fighter, fighters } from "@/games/fight/fighters";
import { rollsOwnDice } from "@/games/magic/casting/checks";
import type { Edge, ReadySpell } from "@/protocol";
import { limits } from "@/protocol/constants";
import { forDm } from "@/shell/lazy";
import { send } from "@/store/commands";
import { isDm, view } from "@/store/view";
import { Button } from "@/ui/Button";
import { toast } from "@/ui/notices";

const PutAway = forDm(async () => (await import("./Strikes")).PutAway);

type Typed = (number | null)[];

const blanks = (count = 0): Typed => Array(count).fill(null);
const filledIn = (typed: Typed): number[] => typed.filter((number) => number !== null);
const isHalfDone = (typed: Typed): boolean => filledIn(typed).length > 0 && typed.includes(null);
const unlessBlank = (typed: Typed) => (filledIn(typed).length > 0 ? filledIn(typed) : undefined);

interface DiceProps {
  label: string;
  min: number;
  max: number;
  typed: Typed;
  onChange: (typed: Typed) => void;
}

function RealDice({ label, typed, onChange, ...bounds }: DiceProps) {
  return (
    <>
      {typed.map((value, index) => (
        <NumberField
          key={index}
          label={typed.length > 1 ? `${label} (${index + 1})` : label}
          {...bounds}
          value={value}
          onChange={(next) => onChange(typed.map((other, at) => (at === index ? next : other)))}
        />
      ))}
    </>
  );
}

interface TargetsProps {
  spell: ReadySpell;
  picked: string[];
  onChange: (picked: string[]) => void;
}

function TargetChips({ spell, picked, onChange }: TargetsProps) {
  // The aim of a spell that has just gone off is fixed, unless the DM says otherwise.
  const fixed = spell.again || isDm() ? [] : spell.targets;
  const hasRoom = fixed.length < spell.most_targets;
  const offered = fighters()
    .filter(
      ({ id, health, character }) => picked.includes(id) || (hasRoom && (character || health !== "down")),
    )
    .sort((one, other) => Number(!!one.character) - Number(!!other.character));

  function tap({ id, name }: Fighter) {
    if (fixed.includes(id)) toast(`The spell was aimed at ${name}. Only the DM can spare them.`);
    else if (picked.includes(id)) onChange(picked.filter((other) => other !== id));
    else if (spell.most_targets === 1) onChange([id]);
    else if (picked.length < spell.most_targets) onChange([...picked, id]);
    else toast(`This spell can strike ${spell.most_targets} targets at most.`);
  }

  return (
    <fieldset class="row" aria-label="Whom it strikes">
      {offered.map((fighter) => (
        <Button
          key={fighter.id}
          kind="chip"
          pressed={picked.includes(fighter.id)}
          onClick={() => tap(fighter)}
        >
          <bdi>{fighter.name}</bdi>
        </Button>
      ))}
    </fieldset>
  );
}

interface Props {
  spell: ReadySpell;
  /** Whether rolling is this seat's next step. */
  gold: boolean;
  onRolled?: () => void;
}

/** Whom a spell strikes, any real dice, and the tap that rolls the rest. */
export function RollForm({ spell, gold, onRolled }: Props) {
  const [chosen, setChosen] = useState(spell.targets);
  const [edge, setEdge] = useState<Edge>();
  const [rolls, setRolls] = useState(blanks(spell.attacks));
  const [totals, setTotals] = useState(blanks(spell.dice ? (spell.totals ?? 1) : 0));
  const picked = chosen.filter((id) =>
    [...view.foes, ...view.characters].some((fighter) => fighter.id === id),
  );

  async function roll() {
    const fields = {
      cast: spell.cast,
      targets: picked,
      edge,
      rolls: unlessBlank(rolls),
      totals: unlessBlank(totals),
    };
    const spared = isDm() ? spell.targets.filter((id) => !picked.includes(id)) : undefined;
    if (
      await send(
        spell.again ? { type: "spell.repeat", ...fields } : { type: "spell.resolve", ...fields, spared },
      )
    )
      onRolled?.();
  }

  const chips = spell.most_targets > 0 && <TargetChips spell={spell} picked={picked} onChange={setChosen} />;
  const realDice = rolls.length + totals.length > 0 && (
    <>
      <div class="columns resolving-dice">
        <RealDice label="d20 to hit" min={1} max={20} typed={rolls} onChange={setRolls} />
        <RealDice
          label={`Total of ${spell.dice}`}
          min={0}
          max={limits.hit_points}
          typed={totals}
          onChange={setTotals}
        />
      </div>
      <p class="muted small">Whatever you leave blank is rolled for you.</p>
    </>
  );
  // An NPC that casts is a foe, whether or not the table keeps its numbers.
  const hasFoes = view.foes.length > 0 || !spell.character || view.characters.some(({ enemy }) => enemy);
  const options = [
    !hasFoes && chips,
    spell.attacks && <EdgeChoice label="The roll" key="edge" value={edge} onChange={setEdge} />,
    isDm() && !rollsOwnDice() && realDice,
    isDm() && !spell.again && <PutAway key="away" cast={spell.cast} />,
  ].filter(Boolean);
  return (
    <Form onSubmit={roll}>
      <p class="resolving-figures">{spell.figures}</p>
      {hasFoes && chips}
      {rollsOwnDice() && realDice}
      <Button
        kind={gold ? "gold" : "plain"}
        wide
        submit
        off={[rolls, totals].some(isHalfDone) && "Give all of the dice of one kind, or none."}
      >
        Resolve it
      </Button>
      {options.length > 0 && (
        <details class="small">
          <summary>Change the roll</summary>
          <div class="stack">{options}</div>
        </details>
      )}
    </Form>
  );
}
