import { Progress } from "@/games/magic/mastery/Progress";
import { spellKind } from "@/games/magic/spells/describe";
import type { JournalEntry, JournalNote, MasteryProgress, Sighting } from "@/protocol";
import { send } from "@/store/commands";
import { Button } from "@/ui/Button";
import { capitalised, counted, listed } from "@/ui/words";
import { writeNote } from "./NoteDialog";
import { OutlineCards } from "./OutlineCards";
import { askWhoToTell } from "./ShareDialog";
import { inWords, outlineOf } from "./subjects";

const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function headline({ sightings, glimpses, clues, notes, subject }: JournalEntry): string {
  if (sightings[0]) return sightings[0].spell?.name ?? "A fizzle";
  const told = clues.find((clue) => clue.spell)?.spell;
  const guess = notes.find((note) => note.guess)?.guess;
  const purpose = clues.find((clue) => clue.purpose)?.purpose;
  const nameless = glimpses[0]
    ? `${glimpses[0].caster}'s spell`
    : subject.rank
      ? "Untried"
      : "The whole family";
  return told ?? (purpose && `Said to ${purpose}`) ?? guess ?? nameless;
}

function SightingLine({ sighting, current }: { sighting: Sighting; current: string }) {
  const name = sighting.spell?.name;
  return (
    <li>
      {name && name !== current && <b class="gold">Then it was {name}. </b>}
      {sighting.story}{" "}
      <span class="muted small">
        <time dateTime={new Date(sighting.at).toISOString()}>{when.format(sighting.at)}</time>
        {sighting.told_by && `, told by ${sighting.told_by}`}
      </span>
    </li>
  );
}

function NoteLines({ note }: { note: JournalNote }) {
  const whose = note.by ? `${note.by}'s` : "Your";
  return (
    <div class="journal-note">
      {note.guess && (
        <p>
          <span class="muted">{whose} guess:</span> <bdi>{note.guess}</bdi>
        </p>
      )}
      {note.note && (
        <p class="journal-prose" dir="auto">
          {!note.guess && note.by && <span class="muted">{whose} note: </span>}
          {note.note}
        </p>
      )}
    </div>
  );
}

function Actions({ entry, character }: { entry: JournalEntry; character: string }) {
  const { subject, sightings, notes, shared_with } = entry;
  const written = notes.find((note) => !note.by);
  const share = () =>
    askWhoToTell({
      title: "Share this entry",
      text: "They get the entry as it stands, with your guess and notes, and keep it. Share it again to pass on anything you add later.",
      except: [character],
      share: (friend) => send({ type: "journal.share", character, subject, with: friend }),
    });
  return (
    <div class="row end journal-actions">
      {shared_with.length > 0 && <p class="muted small grow">Shared with {listed(shared_with)}</p>}
      {notes.some((note) => note.by) && (
        <Button kind="quiet" onClick={() => send({ type: "journal.dismiss", character, subject })}>
          Remove others' notes
        </Button>
      )}
      <Button kind="quiet" onClick={() => writeNote({ character, subject, written })}>
        {written ? "Edit notes" : "Add a guess or note"}
      </Button>
      {(sightings.length > 0 || written) && (
        <Button kind="quiet" onClick={share}>
          Share
        </Button>
      )}
    </div>
  );
}

interface Props {
  entry: JournalEntry;
  /** Whose journal it is, if this seat may write in it. */
  writer?: string;
  progress?: MasteryProgress;
}

/** All that a journal holds on one asterism or one family. */
export function JournalItem({ entry, writer, progress }: Props) {
  const { subject, sightings, glimpses, times, clues, notes } = entry;
  const title = headline(entry);
  const spell = sightings[0]?.spell;
  return (
    <article class="panel stack tight" aria-label={title}>
      <div class="journal-head">
        <OutlineCards of={outlineOf(subject)} />
        <div>
          <h2 class={spell ? undefined : "journal-unproven"}>
            <bdi>{title}</bdi>
          </h2>
          <p class="small">{capitalised(inWords(outlineOf(subject)))}</p>
          {spell && <p class="muted small">{spellKind(spell)}</p>}
          <Progress of={subject} progress={progress} />
        </div>
      </div>
      {spell?.digest && <p class="small journal-prose">{spell.digest}</p>}
      {sightings.length > 0 && (
        <ul class="journal-sightings">
          {sightings.map((sighting) => (
            <SightingLine key={`${sighting.at}${sighting.story}`} sighting={sighting} current={title} />
          ))}
          {times > sightings.length && (
            <li class="muted small">And {counted(times - sightings.length, "earlier time")}.</li>
          )}
        </ul>
      )}
      {glimpses.length > 0 && (
        <ul class="journal-sightings">
          {glimpses.map((glimpse) => (
            <SightingLine key={`${glimpse.at}${glimpse.story}`} sighting={glimpse} current={title} />
          ))}
          {!spell && <li class="muted small">Nobody named it. Lay these cards, and you will find out.</li>}
        </ul>
      )}
      {clues.map(({ text }) => (
        <blockquote key={text} class="journal-clue">
          {text} <span class="muted small">From lore</span>
        </blockquote>
      ))}
      {notes.map((note) => (
        <NoteLines key={note.by ?? ""} note={note} />
      ))}
      {writer && <Actions entry={entry} character={writer} />}
    </article>
  );
}
