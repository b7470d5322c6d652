import type { ComponentChildren } from "preact";
import { CardRow } from "@/cards/CardRow";
import type { ImportEffect } from "@/protocol";
import { counted, listed } from "@/ui/words";
import type { Subject } from "./transfer";
import "./spreadsheets.dm.css";

const MOST_NAMES = 40;

/** What an import would change. */
export function Effect({ subject, effect }: { subject: Subject; effect: ImportEffect }) {
  const { tally, gaps, examples, homebrew, made_false, barred } = effect;
  const unnamed = homebrew.length - MOST_NAMES;
  return (
    <>
      <dl class="spreadsheet-tally">
        <Figure name="added" count={tally.added} />
        <Figure name="changed" count={tally.changed} />
        <Figure name="unchanged" count={tally.unchanged} />
        <Figure name="removed" count={tally.removed} worrying />
        {subject === "spell-list" && <Figure name="gaps left" count={gaps} worrying />}
      </dl>
      {made_false.length > 0 && (
        <Fold
          summary={`${counted(made_false.length, "thing")} that your players know would become false`}
          warning
        >
          <ul class="stack tight">
            {made_false.map((sentence) => (
              <li key={sentence}>{sentence}</li>
            ))}
          </ul>
        </Fold>
      )}
      {barred > 0 && (
        <p class="bad">
          {counted(barred, "entry", "entries")} would name a spell that is banned, above your level cap or
          without a level, and so give another spell of the family.
        </p>
      )}
      {homebrew.length > 0 && (
        <Fold summary={`${counted(homebrew.length, "name")} in no catalogue would be homebrew`}>
          <p>{listed([...homebrew.slice(0, MOST_NAMES), ...(unnamed > 0 ? [`${unnamed} more`] : [])])}.</p>
        </Fold>
      )}
      {examples.length > 0 && (
        <Fold summary="The first changes">
          <ul class="plain-list spreadsheet-changes">
            {examples.map(({ asterism: { focus, fulcrum, cathexis }, before, after }) => (
              <li key={`${focus} ${fulcrum} ${cathexis}`}>
                <CardRow cards={[focus, fulcrum, cathexis]} label="Asterism" size="tiny" />
                <p>
                  <strong class="gold">{after}</strong>
                  <span class="muted small"> was {before || "a gap"}</span>
                </p>
              </li>
            ))}
          </ul>
        </Fold>
      )}
    </>
  );
}

function Figure({ name, count, worrying }: { name: string; count: number; worrying?: boolean }) {
  return (
    <div>
      <dt class="muted small">{name}</dt>
      <dd class={count === 0 ? "muted" : worrying ? "bad" : "gold"}>{count.toLocaleString("en")}</dd>
    </div>
  );
}

function Fold({
  summary,
  warning,
  children,
}: {
  summary: string;
  warning?: boolean;
  children: ComponentChildren;
}) {
  return (
    <details class={warning ? "spreadsheet-fold spreadsheet-warning" : "spreadsheet-fold"}>
      <summary>{summary}</summary>
      {children}
    </details>
  );
}
