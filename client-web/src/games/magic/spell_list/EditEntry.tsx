import { Choice } from "@/forms/Choice";
import type { Option } from "@/forms/fields";
import { useEdits } from "@/forms/useEdits";
import { SpellField } from "@/games/magic/spells/SpellField";
import type { EntryDetails, EntryKind } from "@/protocol";
import { openDialog } from "@/ui/Dialog";
import { ExemptField, InversionField, KnownWarning, NoteField, SecretForm } from "./editing";
import { change } from "./list";
import { asterismName } from "./place";

const KINDS: Option<EntryKind>[] = [
  { value: "spell", label: "A spell" },
  { value: "fizzle", label: "A fizzle", hint: "The cards burn and nothing happens." },
  { value: "gap", label: "A gap", hint: "You decide when someone first lays it." },
];

export const editEntry = (entry: EntryDetails): void =>
  openDialog((close) => <EditEntry entry={entry} onClose={close} />);

const fieldsOf = ({ fizzle, listed, inverted, note, exempt }: EntryDetails) => ({
  kind: (fizzle && !listed ? "fizzle" : "spell") as EntryKind,
  name: listed,
  inverted,
  note,
  exempt,
});

function EditEntry({ entry, onClose }: { entry: EntryDetails; onClose: () => void }) {
  const form = useEdits(fieldsOf(entry));
  const { kind, name, inverted, note, exempt } = form.values;
  const spell = kind === "spell" ? name : "";
  const casts =
    "kind" in form.edits || "name" in form.edits
      ? { spell, fizzle: kind === "fizzle", exempt }
      : { exempt: form.edits.exempt };
  const edit = {
    asterisms: [entry.asterism],
    ...casts,
    inverted: form.edits.inverted,
    note: form.edits.note,
  };
  return (
    <SecretForm
      title={asterismName(entry.asterism)}
      action="Save"
      onSubmit={async () => !form.edited || change({ type: "list.edit", ...edit })}
      onClose={onClose}
    >
      <Choice
        label="These cards are"
        options={KINDS}
        value={kind}
        onChange={(kind) => form.change({ kind })}
      />
      {kind === "spell" && (
        <SpellField
          label="Spell"
          value={name}
          onChange={(name) => form.change({ name })}
          required
          autofocus
        />
      )}
      <ExemptField spell={spell} value={exempt} onChange={(exempt) => form.change({ exempt })} />
      <InversionField value={inverted} onChange={(inverted) => form.change({ inverted })} />
      <NoteField value={note} onChange={(note) => form.change({ note })} />
      <KnownWarning changing={spell === entry.listed ? [] : [entry]} />
    </SecretForm>
  );
}
