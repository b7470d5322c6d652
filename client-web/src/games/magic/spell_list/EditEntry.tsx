import { useState } from "preact/hooks";
import { Choice } from "@/forms/Choice";
import type { Option } from "@/forms/fields";
import { SpellField } from "@/games/magic/spells/SpellField";
import type { EntryDetails, EntryKind } from "@/protocol";
import { openDialog } from "@/ui/Dialog";
import { InversionField, KnownWarning, NoteField, SecretForm } from "./editing";
import { change } from "./list";
import { asterismName } from "./place";

const KINDS: Option<EntryKind>[] = [
  { value: "spell", label: "A spell" },
  { value: "fizzle", label: "A fizzle", hint: "The cards burn and nothing happens." },
  { value: "gap", label: "A gap", hint: "You decide when someone first lays it." },
];

export const editEntry = (entry: EntryDetails): void =>
  openDialog((close) => <EditEntry entry={entry} onClose={close} />);

function EditEntry({ entry, onClose }: { entry: EntryDetails; onClose: () => void }) {
  const [kind, setKind] = useState<EntryKind>(entry.fizzle && !entry.listed ? "fizzle" : "spell");
  const [name, setName] = useState(entry.listed);
  const [inverted, setInverted] = useState(entry.inverted);
  const [note, setNote] = useState(entry.note);
  const spell = kind === "spell" ? name : "";
  const edit = { asterisms: [entry.asterism], spell, fizzle: kind === "fizzle", inverted, note };
  return (
    <SecretForm
      title={asterismName(entry.asterism)}
      action="Save"
      onSubmit={() => change({ type: "list.edit", ...edit })}
      onClose={onClose}
    >
      <Choice label="These cards are" options={KINDS} value={kind} onChange={setKind} />
      {kind === "spell" && <SpellField label="Spell" value={name} onChange={setName} required autofocus />}
      <InversionField value={inverted} onChange={setInverted} />
      <NoteField value={note} onChange={setNote} />
      <KnownWarning changing={spell === entry.listed ? [] : [entry]} />
    </SecretForm>
  );
}
