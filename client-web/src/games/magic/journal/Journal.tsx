import quill from "icon:quill-ink";
import { useState } from "preact/hooks";
import { pickCard } from "@/cards/CardPicker";
import { FOCUSES, FULCRUMS, MINORS, type Minor, suitOf } from "@/cards/deck";
import { TextField } from "@/forms/fields";
import { useProgress } from "@/games/magic/mastery/Progress";
import type { Family } from "@/protocol";
import { limits } from "@/protocol/constants";
import { characterById, owns } from "@/store/game";
import { query, useQuery } from "@/store/queries";
import { Button } from "@/ui/Button";
import { Empty } from "@/ui/Empty";
import { Loaded } from "@/ui/Loaded";
import { toastError } from "@/ui/notices";
import { JournalItem } from "./JournalItem";
import { writeNote } from "./NoteDialog";
import { rankNumber, subjectKey } from "./subjects";
import "./journal.css";

/** Whose journal is open. Without a character it is the party's, which nobody writes in directly. */
export interface Reader {
  character?: string;
}

/** The reader, if this seat may write and share for it: neither the departed nor a stand-in may. */
export function writerOf({ character }: Reader): string | undefined {
  const reader = characterById(character ?? "");
  return reader && owns(reader) ? reader.id : undefined;
}

/** Opens the notes on an asterism or a family, with whatever the character wrote there before. */
export async function noteOn(character: string, family: Family, rank?: number): Promise<void> {
  const found = await query({ type: "journal", character, family }).catch(toastError);
  if (!found) return;
  const written = found.entries.find(({ subject }) => subject.rank === rank)?.notes.find((note) => !note.by);
  writeNote({ character, subject: { ...family, rank }, written });
}

async function guessAtAnAsterism(character: string): Promise<void> {
  const focus = await pickCard("Which focus?", FOCUSES);
  const fulcrum = focus && (await pickCard("Which fulcrum?", FULCRUMS));
  const cathexis = fulcrum && (await pickCard("Which cathexis?", MINORS));
  if (!focus || !fulcrum || !cathexis) return;
  await noteOn(character, { focus, fulcrum, suit: suitOf(cathexis as Minor) }, rankNumber(cathexis));
}

/** One page of entries, and the next below it once it is asked for. */
function Entries({ character, search, skip }: Reader & { search: string; skip: number }) {
  const page = useQuery({ type: "journal", character, search, skip });
  const progress = useProgress(character);
  const [continued, setContinued] = useState(false);
  return (
    <Loaded from={page}>
      {({ entries, total }) => {
        const shown = skip + entries.length;
        if (total === 0 && search)
          return <Empty title="Nothing found" text="Try a spell, a card or a name." />;
        if (total === 0) {
          return (
            <Empty
              icon={quill}
              title="Blank pages"
              text="Each spell that is discovered writes itself in here."
            />
          );
        }
        return (
          <>
            {entries.map((entry) => (
              <JournalItem
                key={subjectKey(entry.subject)}
                entry={entry}
                writer={writerOf({ character })}
                progress={progress}
              />
            ))}
            {shown < total && continued && <Entries character={character} search={search} skip={shown} />}
            {shown < total && !continued && (
              <Button onClick={() => setContinued(true)}>Show more ({total - shown} left)</Button>
            )}
          </>
        );
      }}
    </Loaded>
  );
}

export function Journal({ character }: Reader) {
  const [search, setSearch] = useState("");
  const writer = writerOf({ character });
  return (
    <div class="stack">
      <div class="row journal-tools">
        <div class="grow">
          <TextField
            label="Search the journal"
            placeholder="A spell, a card, a note"
            maxLength={limits.name}
            value={search}
            onChange={setSearch}
          />
        </div>
        {writer && (
          <Button icon={quill} onClick={() => guessAtAnAsterism(writer)}>
            New guess
          </Button>
        )}
      </div>
      <Entries character={character} search={search.trim()} skip={0} />
    </div>
  );
}
