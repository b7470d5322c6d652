import icon from "icon:scroll-unfurled";
import { useEffect, useRef, useState } from "preact/hooks";
import { draft } from "@/browser/drafts";
import { DropZone, FileButton } from "@/files/DropZone";
import { Progress } from "@/files/Progress";
import { TextField } from "@/forms/fields";
import { Button } from "@/ui/Button";
import { messageOf } from "@/ui/notices";
import { Secret } from "@/ui/Secret";
import { Preview } from "./Preview";
import { openSource, pastedSource, type Source, type Subject } from "./transfer";
import "./spreadsheets.css";

const TABLES = ".xlsx,.xlsm,.xls,.ods,.csv,.tsv,.txt,.md";

const WORDS = {
  "spell-list": {
    help: "Any layout will do: a row for each asterism, a grid, or a sheet for each card. One row can cover many cards, as in “8-10 of Wands” or “any”.",
    example: "The Hermit\tStrength\tFive of Wands\tThorn Whip",
    accepted: TABLES,
    drop: "Drop an Excel, OpenDocument, CSV or TSV file here",
    pasted: "cells",
  },
  catalogue: {
    help: "Bring a table with titles such as Name, Level and Description, a collection in JSON or XML, or spells as a rulebook prints them. Afterwards you can generate a list from these spells.",
    example: "Salt Road\n3rd-level conjuration\nCasting Time: 1 action\n…",
    accepted: `${TABLES},.json,.xml,.db`,
    drop: "Drop a spreadsheet, or a JSON, XML or text file, here",
    pasted: "spells",
  },
};

const pasted = draft("pasted-cells", "");

/** Asks for a file or pasted cells, then shows what importing them would do. */
export function Import({ subject, onDone }: { subject: Subject; onDone: () => void }) {
  const [source, setSource] = useState<Source>();
  const [opening, setOpening] = useState<string>();
  const [error, setError] = useState<string>();
  const stop = useRef(new AbortController());
  useEffect(() => () => stop.current.abort(), []);

  async function open([file, ...others]: File[]) {
    if (!file || others.length > 0) return setError("Import one file at a time.");
    stop.current = new AbortController();
    const { signal } = stop.current;
    setError(undefined);
    setOpening(file.name);
    await openSource(file, signal).then(
      setSource,
      (problem) => signal.aborted || setError(messageOf(problem)),
    );
    setOpening(undefined);
  }

  function done() {
    pasted.value = "";
    onDone();
  }

  if (source)
    return <Preview subject={subject} source={source} onBack={() => setSource(undefined)} onDone={done} />;
  if (opening) {
    return (
      <>
        <Progress label={`Opening ${opening}…`} />
        <Button onClick={() => stop.current.abort()}>Stop</Button>
      </>
    );
  }
  return (
    <>
      <p class="muted">{WORDS[subject].help} Nothing changes until you have seen a preview.</p>
      {error && (
        <p class="bad" role="alert">
          {error}
        </p>
      )}
      <DropZone icon={icon} text={WORDS[subject].drop} onFiles={open}>
        <FileButton gold={!pasted.value.trim()} accept={WORDS[subject].accepted} onFiles={open}>
          Choose a file
        </FileButton>
      </DropZone>
      <Secret title="">
        <TextField
          label={`Or paste ${WORDS[subject].pasted}`}
          rows={4}
          placeholder={WORDS[subject].example}
          value={pasted.value}
          onChange={(text) => {
            pasted.value = text;
          }}
        />
      </Secret>
      {pasted.value.trim() && (
        <Button kind="gold" onClick={() => setSource(pastedSource(pasted.value))}>
          Preview these {WORDS[subject].pasted}
        </Button>
      )}
    </>
  );
}
