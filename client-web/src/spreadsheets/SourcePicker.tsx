import icon from "icon:scroll-unfurled";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { draft } from "@/browser/drafts";
import { DropZone, FileButton } from "@/files/DropZone";
import { Progress } from "@/files/Progress";
import { TextField } from "@/forms/fields";
import { Button } from "@/ui/Button";
import { messageOf } from "@/ui/notices";
import { Secret } from "@/ui/Secret";
import { openSource, pastedSource, type Source } from "./transfer";
import "./spreadsheets.dm.css";

interface Props {
  /** Under which pasted text is kept. */
  name: string;
  words: Record<"help" | "example" | "drop" | "pasted", string>;
  secret?: boolean;
  onDone?: () => void;
  children: (source: Source, back: () => void, done: () => void) => ComponentChildren;
}

/** Asks for a file or pasted cells, and then gives way to its children. */
export function SourcePicker({ name, words, secret, onDone, children }: Props) {
  const pasted = draft(name, "");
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
    onDone?.();
  }

  if (source) return <>{children(source, () => setSource(undefined), done)}</>;
  if (opening) {
    return (
      <>
        <Progress label={`Opening ${opening}…`} />
        <Button onClick={() => stop.current.abort()}>Stop</Button>
      </>
    );
  }
  const field = (
    <TextField
      label={`Or paste ${words.pasted}`}
      rows={4}
      placeholder={words.example}
      value={pasted.value}
      onChange={(text) => {
        pasted.value = text;
      }}
    />
  );
  return (
    <>
      <p class="muted">{words.help} Nothing changes until you have seen a preview.</p>
      {error && (
        <p class="bad" role="alert">
          {error}
        </p>
      )}
      <DropZone icon={icon} text={words.drop} onFiles={open}>
        <FileButton gold={!pasted.value.trim()} onFiles={open}>
          Choose a file
        </FileButton>
      </DropZone>
      {secret ? <Secret title="">{field}</Secret> : field}
      {pasted.value.trim() && (
        <Button kind="gold" onClick={() => setSource(pastedSource(pasted.value))}>
          Preview these {words.pasted}
        </Button>
      )}
    </>
  );
}
