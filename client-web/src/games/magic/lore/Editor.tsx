import { Form, TextField } from "@/forms/fields";
import { useEdits } from "@/forms/useEdits";
import type { DeskClue, DeskPage } from "@/protocol";
import { limits } from "@/protocol/constants";
import { send } from "@/store/commands";
import { Button } from "@/ui/Button";
import { openDialog } from "@/ui/Dialog";
import { NewClue } from "./NewClue";
import "./lore-manager.dm.css";

interface Manuscript {
  title: string;
  opening: string;
  clues: DeskClue[];
  closing: string;
}

interface ClueProps {
  clue: DeskClue;
  number: number;
  /** Null removes it. */
  onChange: (clue: DeskClue | null) => void;
  onRaise?: () => void;
}

function ClueField({ clue, number, onChange, onRaise }: ClueProps) {
  const meaning = clue.untrue ? (
    <span class="bad">The spell list no longer agrees that {clue.truth}.</span>
  ) : (
    `Its cards and hints say that ${clue.truth}.`
  );
  return (
    <div class="lore-manager-clue">
      <TextField
        label={`Clue ${number}`}
        hint={clue.claim ? meaning : "Only words: it shows no cards and gives no hint, so it may be a lie."}
        rows={2}
        required
        maxLength={limits.clue}
        value={clue.text}
        onChange={(text) => onChange({ ...clue, text })}
      />
      <div class="row end">
        {clue.claim && (
          <Button
            kind="quiet"
            label={`Keep only the words of clue ${number}`}
            onClick={() => onChange({ text: clue.text, untrue: false })}
          >
            Keep only the words
          </Button>
        )}
        {onRaise && (
          <Button kind="quiet" label={`Move up clue ${number}`} onClick={onRaise}>
            Move up
          </Button>
        )}
        <Button kind="quiet" label={`Remove clue ${number}`} onClick={() => onChange(null)}>
          Remove
        </Button>
      </div>
    </div>
  );
}

export function Editor({ desk: { page, clues: saved }, close }: { desk: DeskPage; close: () => void }) {
  const { values, change, discard } = useEdits<Manuscript>({ ...page, clues: saved }, `lore/${page.id}`);
  const { title, opening, clues, closing } = values;
  const splice = (at: number, count: number, ...put: DeskClue[]) =>
    change({ clues: [...clues.slice(0, at), ...put, ...clues.slice(at + count)] });
  const add = (clue: DeskClue) => splice(clues.length, 0, clue);
  const full = clues.length >= limits.clues && `A page holds ${limits.clues} clues.`;

  function leave() {
    discard();
    close();
  }

  async function save() {
    const contents = {
      voice: page.voice,
      title,
      opening,
      closing,
      clues: clues.map(({ text, claim }) => ({ text, claim })),
    };
    if (await send({ type: "lore.write", page: page.id, contents })) leave();
  }

  return (
    <Form onSubmit={save}>
      <TextField
        label="Title"
        required
        maxLength={limits.name}
        value={title}
        onChange={(title) => change({ title })}
      />
      <TextField
        label="Opening"
        hint="Anywhere on the page, words in [square brackets] show as a blot, and are never sent to a player."
        rows={3}
        maxLength={limits.lore_passage}
        value={opening}
        onChange={(opening) => change({ opening })}
      />
      {clues.map((clue, at) => (
        <ClueField
          key={at}
          clue={clue}
          number={at + 1}
          onChange={(changed) => splice(at, 1, ...(changed ? [changed] : []))}
          onRaise={at > 0 ? () => splice(at - 1, 2, clue, ...clues.slice(at - 1, at)) : undefined}
        />
      ))}
      <div class="row">
        <Button
          off={full}
          onClick={() =>
            openDialog((shut) => <NewClue voice={page.voice} turn={clues.length} onAdd={add} close={shut} />)
          }
        >
          Add a true clue
        </Button>
        <Button off={full} onClick={() => add({ text: "", untrue: false })}>
          Add your own words
        </Button>
      </div>
      <TextField
        label="Closing"
        rows={2}
        maxLength={limits.lore_passage}
        value={closing}
        onChange={(closing) => change({ closing })}
      />
      <div class="row end lore-manager-save">
        <Button onClick={leave}>Discard changes</Button>
        <Button kind="gold" submit>
          Save the page
        </Button>
      </div>
    </Form>
  );
}
