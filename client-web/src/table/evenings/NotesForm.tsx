import { Form, TextField } from "@/forms/fields";
import { useEdits } from "@/forms/useEdits";
import type { EveningNotes } from "@/protocol";
import { limits } from "@/protocol/constants";
import { send } from "@/store/commands";
import { Button } from "@/ui/Button";
import { toast } from "@/ui/notices";
import { Secret } from "@/ui/Secret";

/** The DM's notes on the evening that began then. */
export function NotesForm({ evening, notes }: { evening: number; notes: EveningNotes }) {
  const { values, edits, edited, change, discard } = useEdits(
    { shared: notes.shared, secret: notes.secret ?? "" },
    `evening/${evening}`,
  );

  async function save() {
    for (const [kind, text] of Object.entries(edits)) {
      if (!(await send({ type: "evening.note", evening, shared: kind === "shared", text }))) return;
    }
    discard();
    toast("Saved.");
  }

  return (
    <Form onSubmit={save}>
      <TextField
        label="Shared notes"
        hint="They open the recap, and everyone reads them."
        rows={3}
        maxLength={limits.note}
        value={values.shared}
        onChange={(shared) => change({ shared })}
      />
      <Secret>
        <TextField
          label="Secret notes"
          rows={3}
          maxLength={limits.note}
          value={values.secret}
          onChange={(secret) => change({ secret })}
        />
      </Secret>
      <Button submit off={!edited && "Nothing has changed."}>
        Save the notes
      </Button>
    </Form>
  );
}
