import quill from "icon:quill-ink";
import { Card } from "@/cards/Card";
import { type CardId, cardIndex, type Minor } from "@/cards/deck";
import type { Family, FamilyDetails } from "@/protocol";
import { useQuery } from "@/store/queries";
import { Button } from "@/ui/Button";
import { Loaded } from "@/ui/Loaded";
import { editFamily } from "./EditFamily";
import { EntryRow } from "./EntryRow";
import { familyName, go } from "./place";
import { PurposeMark } from "./purposes";
import "./entry.dm.css";
import "./console.dm.css";

/** A family's 14 ranks; `open` is the cathexis whose entry is spelled out. */
export function FamilyPanel({ family, open }: { family: Family; open?: CardId }) {
  const details = useQuery({ type: "list.family", family });
  return <Loaded from={details}>{(data) => <Ranks details={data} open={open} />}</Loaded>;
}

function Ranks({ details, open }: { details: FamilyDetails; open?: CardId }) {
  const { family, purpose, element, entries } = details;
  const { focus, fulcrum, suit } = family;
  return (
    <section class="stack tight" aria-label={familyName(family)}>
      <div class="console-family">
        <div class="card-row">
          <Card card={focus} />
          <Card card={open ?? (`ace-of-${suit}` as Minor)} />
          <Card card={fulcrum} />
        </div>
        <div class="stack tight grow">
          <h2>{familyName(family)}</h2>
          <div class="row spread">
            <p class="row">
              <PurposeMark purpose={purpose} named />
              <span class="muted">{element}</span>
            </p>
            <Button icon={quill} onClick={() => editFamily(details)}>
              Edit family
            </Button>
          </div>
        </div>
      </div>
      <ul class="plain-list">
        {entries.map((entry) => {
          const { cathexis } = entry.asterism;
          return (
            <EntryRow
              key={cathexis}
              entry={entry}
              lead={<span class="entry-rank">{cardIndex(cathexis)}</span>}
              open={cathexis === open}
              onToggle={() => go(focus, fulcrum, cathexis === open ? suit : cathexis)}
            />
          );
        })}
      </ul>
    </section>
  );
}
