import { draft } from "@/browser/drafts";
import { Form, TextField } from "@/forms/fields";
import type { JournalNote, Subject } from "@/protocol";
import { limits } from "@/protocol/constants";
import { send } from "@/store/commands";
import { actsFor } from "@/store/game";
import { Button } from "@/ui/Button";
import { Dialog, openDialog } from "@/ui/Dialog";
import { capitalised } from "@/ui/words";
import { OutlineCards } from "./OutlineCards";
import { inWords, outlineOf, subjectKey } from "./subjects";

interface Props {
  character: string;
  subject: Subject;
  written?: JournalNote;
}

function NoteDialog({ character, subject, written, close }: Props & { close: () => void }) {
  const typed = draft<{ guess: string; note: string } | null>(
    `note/${character}/${subjectKey(subject)}`,
    null,
  );
  const { guess, note } = typed.value ?? written ?? { guess: "", note: "" };
  const change = (part: "guess" | "note") => (words: string) => {
    typed.value = { guess, note, [part]: words };
  };

  async function save() {
    if (!(await send({ type: "journal.note", character, subject, guess, note }))) return;
    typed.value = null;
    close();
  }

  return (
    <Dialog title="Guess and notes" onClose={close}>
      <div class="journal-head">
        <OutlineCards of={outlineOf(subject)} />
        <p>{capitalised(inWords(outlineOf(subject)))}</p>
      </div>
      <Form onSubmit={save}>
        <TextField
          label="Your guess"
          placeholder={subject.rank ? "A bigger fireball?" : "Healing, probably"}
          maxLength={limits.name}
          value={guess}
          onChange={change("guess")}
        />
        <TextField
          label="Notes"
          hint="Only you and the DM can read these, until you share them."
          rows={4}
          maxLength={limits.note}
          value={note}
          onChange={change("note")}
        />
        <Button kind="gold" wide submit>
          Write it down
        </Button>
      </Form>
    </Dialog>
  );
}

export const writeNote = (props: Props): void =>
  openDialog(
    (close) => <NoteDialog {...props} close={close} />,
    () => actsFor(props.character),
  );
