import { useState } from "preact/hooks";
import { type Corner, cardIndex } from "@/cards/deck";
import { Choice } from "@/forms/Choice";
import { type Option, SelectField } from "@/forms/fields";
import { SpellField } from "@/games/magic/spells/SpellField";
import type { Command, Element, FamilyDetails, Purpose } from "@/protocol";
import { openDialog } from "@/ui/Dialog";
import { ExemptField, InversionField, KnownWarning, NoteField, SecretForm } from "./editing";
import { change } from "./list";
import { familyName } from "./place";
import { ELEMENTS, optionsOf, PURPOSES } from "./purposes";

type Way = "purpose" | "spell" | "marks" | "clear";

const WAYS: Option<Way>[] = [
  {
    value: "purpose",
    label: "New purpose",
    hint: "Draws fitting spells, weak to strong. Known ones stay.",
  },
  { value: "spell", label: "One spell", hint: "The same spell for every rank that you pick." },
  { value: "marks", label: "Marks", hint: "Sets the inversions and the note of every rank that you pick." },
  { value: "clear", label: "Clear", hint: "Leaves gaps, for you to fill as they are laid." },
];

export const editFamily = (details: FamilyDetails): void =>
  openDialog((close) => <EditFamily details={details} onClose={close} />);

function EditFamily({ details, onClose }: { details: FamilyDetails; onClose: () => void }) {
  const { family, entries } = details;
  const [way, setWay] = useState<Way>("purpose");
  const [purpose, setPurpose] = useState<Purpose>(details.purpose ?? "harm");
  const [element, setElement] = useState<Element | "any">(details.element ?? "any");
  const [[from, to], setRange] = useState([0, entries.length - 1]);
  const [spell, setSpell] = useState("");
  const [inverted, setInverted] = useState<Corner[]>([]);
  const [note, setNote] = useState("");

  const [exempt, setExempt] = useState(false);

  const ranks = entries.map(({ asterism }, at) => ({
    value: String(at),
    label: cardIndex(asterism.cathexis),
  }));
  const picked = entries.slice(Math.min(from, to), Math.max(from, to) + 1);
  const changing = {
    purpose: entries.filter((entry) => !entry.discovered),
    spell: picked,
    marks: [],
    clear: picked,
  };

  function command(): Command {
    if (way === "purpose") {
      return { type: "list.repurpose", family, purpose, element: element === "any" ? undefined : element };
    }
    const edit = { spell: { spell, exempt }, marks: { inverted, note }, clear: { spell: "" } }[way];
    return { type: "list.edit", asterisms: picked.map((entry) => entry.asterism), ...edit };
  }

  return (
    <SecretForm title={familyName(family)} action="Save" onSubmit={() => change(command())} onClose={onClose}>
      <Choice label="Change the family" options={WAYS} value={way} onChange={setWay} />
      {way === "purpose" ? (
        <div class="columns">
          <SelectField label="Purpose" options={optionsOf(PURPOSES)} value={purpose} onChange={setPurpose} />
          <SelectField
            label="Element"
            options={optionsOf<Element | "any">(["any", ...ELEMENTS])}
            value={element}
            onChange={setElement}
          />
        </div>
      ) : (
        <div class="columns">
          <SelectField
            label="From rank"
            options={ranks}
            value={String(from)}
            onChange={(at) => setRange([Number(at), to])}
          />
          <SelectField
            label="To rank"
            options={ranks}
            value={String(to)}
            onChange={(at) => setRange([from, Number(at)])}
          />
        </div>
      )}
      {way === "spell" && <SpellField label="Spell" value={spell} onChange={setSpell} required />}
      {way === "spell" && <ExemptField spell={spell} value={exempt} onChange={setExempt} />}
      {way === "marks" && <InversionField value={inverted} onChange={setInverted} />}
      {way === "marks" && <NoteField value={note} onChange={setNote} />}
      <KnownWarning changing={changing[way]} />
    </SecretForm>
  );
}
