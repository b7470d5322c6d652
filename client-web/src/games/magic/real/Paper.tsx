import { JournalItem } from "@/games/magic/journal/JournalItem";
import { subjectKey } from "@/games/magic/journal/subjects";
import type { Character, JournalEntry } from "@/protocol";
import { holdsHand } from "@/store/game";
import { query } from "@/store/queries";
import { Button } from "@/ui/Button";
import { toastError } from "@/ui/notices";
import { layOut, printOut } from "@/ui/printing";
import { Aid } from "./Aid";
import "./paper.dm.css";

async function wholeJournal({ id }: Character): Promise<JournalEntry[]> {
  const entries: JournalEntry[] = [];
  for (;;) {
    const page = await query({ type: "journal", character: id, skip: entries.length });
    entries.push(...page.entries);
    if (page.entries.length === 0 || entries.length >= page.total) return entries;
  }
}

async function printJournal(character: Character): Promise<void> {
  const entries = await wholeJournal(character);
  const journal = (
    <div class="paper">
      <h1>
        <bdi>{character.name}</bdi>’s journal
      </h1>
      {entries.length === 0 && <p>No spell has been discovered yet.</p>}
      {entries.map((entry) => (
        <JournalItem key={subjectKey(entry.subject)} entry={entry} />
      ))}
    </div>
  );
  printOut(layOut(journal));
}

/** What someone with no screen needs in front of them. */
export function Paper({ character }: { character: Character }) {
  return (
    <div class="columns">
      <Button onClick={() => printJournal(character).catch(toastError)}>Print the journal</Button>
      {holdsHand(character) && (
        <Button onClick={() => printOut(layOut(<Aid character={character} />))}>Print a casting aid</Button>
      )}
    </div>
  );
}
