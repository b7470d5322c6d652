import quill from "icon:quill-ink";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { levelName } from "@/games/magic/spells/describe";
import type { EntryDetails } from "@/protocol";
import { useQuery } from "@/store/queries";
import { Button } from "@/ui/Button";
import { Loaded } from "@/ui/Loaded";
import { showSpell } from "./chosen";
import { editEntry } from "./EditEntry";
import { EntryRemarks } from "./EntryRemarks";
import { levelTint, PurposeMark } from "./purposes";
import { SpellText } from "./SpellText";
import "./entry.dm.css";

interface Props {
  entry: EntryDetails;
  /** What tells this row from the others: its rank, or its cards. */
  lead: ComponentChildren;
  open: boolean;
  onToggle: () => void;
}

/** One asterism in a list of them, which opens to the whole spell. */
export function EntryRow({ entry, lead, open, onToggle }: Props) {
  const { spell, fizzle } = entry;
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (open) row.current?.scrollIntoView({ block: "nearest" });
  }, [open]);
  return (
    <li ref={row} class="entry">
      <button type="button" class="entry-head" aria-expanded={open} onClick={onToggle}>
        {lead} <PurposeMark purpose={spell?.purpose} />{" "}
        <span class="entry-name">
          {spell ? <bdi>{spell.name}</bdi> : <i class="muted">{fizzle ? "Fizzles" : "Gap"}</i>}{" "}
          <Marks entry={entry} />
        </span>{" "}
        <Level level={spell?.level} />
      </button>
      {open && <Opened entry={entry} />}
    </li>
  );
}

export function Level({ level }: { level?: number }) {
  return level === undefined ? null : (
    <span class={`entry-level ${levelTint(level)}`}>{levelName(level)}</span>
  );
}

function Marks({ entry }: { entry: EntryDetails }) {
  const marks = [
    entry.in_lore && "in lore",
    entry.capped && "capped",
    entry.bar === "banned" && "banned",
    entry.exempt && "exempt",
    entry.edited && "edited",
    entry.inverted.length > 0 && "inverts",
    entry.note && "note",
  ].filter(Boolean);
  return (
    <span class="entry-marks">
      {entry.discovered && <span class="gold">● discovered </span>}
      {marks.join(" · ")}
    </span>
  );
}

function Opened({ entry }: { entry: EntryDetails }) {
  const { spell } = entry;
  const details = useQuery(spell ? { type: "list.spell", name: spell.name } : null);
  return (
    <div class="stack tight entry-body">
      {spell && <Loaded from={details}>{(data) => <SpellText spell={data.spell} />}</Loaded>}
      {!spell && !entry.fizzle && <p>You name a spell, or rule a fizzle, when someone first lays it.</p>}
      {entry.fizzle && <p>The cards burn and nothing happens.</p>}
      <EntryRemarks entry={entry} />
      <div class="row">
        <Button icon={quill} onClick={() => editEntry(entry)}>
          Edit entry
        </Button>
        {spell && (
          <Button kind="quiet" onClick={() => showSpell(spell.name)}>
            Where else is it?
          </Button>
        )}
      </div>
    </div>
  );
}
