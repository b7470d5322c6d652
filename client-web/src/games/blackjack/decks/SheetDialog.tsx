import { useState } from "preact/hooks";
import { upload } from "@/files/upload";
import { campaignUrl } from "@/net/address";
import type { DeckPlan, DeckReport, SheetRemark } from "@/protocol";
import { EncodingField } from "@/spreadsheets/EncodingField";
import { Export } from "@/spreadsheets/Exports";
import { SourcePicker } from "@/spreadsheets/SourcePicker";
import { labelledBody, type Source } from "@/spreadsheets/transfer";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Loaded } from "@/ui/Loaded";
import { useLoad } from "@/ui/useLoad";
import { counted, listed } from "@/ui/words";

const WORDS = {
  help: "List every card of the deck, under Name, Suit and Value. A standard card needs only its name.",
  example: "The Fool\nFive of Cups\tCups\t9\nThe Comet\tStars\t7",
  drop: "Drop an Excel, OpenDocument, CSV or TSV file here",
  pasted: "cells",
};

const MOST_NAMED = 12;

const placeOf = ({ sheet, row, column }: SheetRemark): string =>
  [sheet, row && `Row ${row}`, column && `column ${column}`].filter(Boolean).join(", ");

function Remarks({ remarks, label, tone }: { remarks: SheetRemark[]; label: string; tone: string }) {
  if (remarks.length === 0) return null;
  return (
    <ul class={`small ${tone}`} aria-label={label}>
      {remarks.map((remark) => (
        <li key={placeOf(remark) + remark.message}>
          {[placeOf(remark), remark.message].filter(Boolean).join(": ")}
        </li>
      ))}
    </ul>
  );
}

function summaryOf({ remove, add, values, suits }: DeckPlan, found: number): string {
  const names = add.slice(0, MOST_NAMED).map(({ name }) => name);
  if (add.length > names.length) names.push(`${add.length - names.length} more`);
  const changes = `${counted(remove.length, "standard card")} left out, and ${counted(Object.keys(values).length, "value")} changed`;
  const renamed = suits
    .flatMap(({ suit, name }) => (name ? ` The ${suit} are called ${name}.` : []))
    .join("");
  return `${counted(found, "card")}, with ${changes}.${renamed}${add.length > 0 ? ` New: ${listed(names)}.` : ""}`;
}

function Reading({
  source,
  onBack,
  onRead,
}: {
  source: Source;
  onBack: () => void;
  onRead: (plan: DeckPlan) => void;
}) {
  const [encoding, setEncoding] = useState<string>();
  const report = useLoad(
    () =>
      upload<DeckReport>("POST", campaignUrl("api/test-deck/preview"), labelledBody(source, encoding), {
        onProgress: () => {},
        alsoAccept: 422,
      }),
    [encoding],
  );
  const deck = report.loading ? undefined : report.data?.deck;
  return (
    <>
      <Loaded from={report}>
        {({ deck, found, findings, encoding }) => (
          <>
            {encoding && !source.isPasted && <EncodingField value={encoding} onChange={setEncoding} />}
            <p role="status">{deck ? summaryOf(deck, found) : "This cannot be made into a deck yet."}</p>
            <Remarks label="Problems" tone="bad" remarks={findings.problems} />
            <Remarks label="Notices" tone="muted" remarks={findings.notices} />
          </>
        )}
      </Loaded>
      <div class="row end">
        <Button onClick={onBack}>Back</Button>
        {deck && (
          <Button kind="gold" onClick={() => onRead(deck)}>
            Show these cards
          </Button>
        )}
      </div>
    </>
  );
}

interface Props {
  seat?: string;
  onRead: (plan: DeckPlan) => void;
  onClose: () => void;
}

/** Brings a spreadsheet's deck into the editor, or takes the deck in use out to one. */
export function SheetDialog({ seat, onRead, onClose }: Props) {
  function take(plan: DeckPlan) {
    onRead(plan);
    onClose();
  }
  return (
    <Dialog title="A deck as a spreadsheet" onClose={onClose}>
      <SourcePicker name="pasted-deck" words={WORDS}>
        {(source, back) => <Reading source={source} onBack={back} onRead={take} />}
      </SourcePicker>
      <Export
        subject="test-deck"
        seat={seat}
        title="The deck in use"
        text="A row for each card, to edit and bring back."
      />
    </Dialog>
  );
}
