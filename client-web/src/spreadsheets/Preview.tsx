import { useState } from "preact/hooks";
import { Progress, type Step, sending } from "@/files/Progress";
import { Choice } from "@/forms/Choice";
import type { ImportReport, SheetMapping, SheetRemark } from "@/protocol";
import { Button } from "@/ui/Button";
import { Loaded } from "@/ui/Loaded";
import { toast, toastError } from "@/ui/notices";
import { Secret } from "@/ui/Secret";
import { useLoad } from "@/ui/useLoad";
import { capitalised, counted } from "@/ui/words";
import { Effect } from "./Effect";
import { EncodingField } from "./EncodingField";
import { type Mode, type Source, type Subject, submit } from "./transfer";
import { Worksheets } from "./Worksheets";
import "./spreadsheets.dm.css";

const WORDS = {
  "spell-list": {
    unit: "asterism",
    merge: { label: "Merge into the list", hint: "Asterisms that are not in the file keep their spells." },
    replace: {
      label: "Replace the list",
      hint: "Asterisms that are not in the file become gaps, which you fill as they come up.",
    },
  },
  catalogue: {
    unit: "spell",
    merge: { label: "Add to my spells", hint: "A spell of the same name is updated; the others stay." },
    replace: {
      label: "Replace my spells",
      hint: "Your other homebrew and books go. The built-in spells stay.",
    },
  },
};

interface Props {
  subject: Subject;
  source: Source;
  onBack: () => void;
  onDone: () => void;
}

export function Preview({ subject, source, onBack, onDone }: Props) {
  const { unit, merge, replace } = WORDS[subject];
  const [mode, setMode] = useState<Mode>(subject === "catalogue" ? "merge" : "replace");
  const [mappings, setMappings] = useState<SheetMapping[]>([]);
  const [encoding, setEncoding] = useState<string>();
  const [sent, setSent] = useState(0);
  const [importing, setImporting] = useState<Step>();
  const plan = { subject, source, mode, mappings, encoding };
  const preview = useLoad(() => submit(plan, "preview", setSent), [mode, mappings, encoding]);

  async function apply() {
    const onProgress = (share: number) => setImporting(sending(share, "Importing…"));
    onProgress(0);
    try {
      const report = await submit(plan, "import", onProgress);
      if (!report.applied) throw new Error(report.message);
      toast(`Imported ${counted(report.found, unit)}.`);
      onDone();
    } catch (error) {
      toastError(error);
      setImporting(undefined);
      preview.reload();
    }
  }

  const report = preview.data;
  const step = importing ?? (preview.loading && sending(sent, "Reading the cells…"));
  const notYet = (preview.loading || preview.error) && "The preview is not ready.";
  return (
    <>
      <Loaded from={{ ...preview, loading: false }}>
        {(report) => (
          <Secret>
            <Headline name={source.name} report={report} unit={unit} />
            <Remarks
              label="Problems"
              remarks={report.findings.problems}
              total={report.findings.problem_count}
            />
            {report.effect && (
              <>
                <Choice<Mode>
                  label="How should it come in?"
                  value={mode}
                  onChange={setMode}
                  options={[
                    { value: "replace", ...replace },
                    { value: "merge", ...merge },
                  ]}
                />
                <Effect subject={subject} effect={report.effect} />
              </>
            )}
            <Remarks label="Left out" remarks={report.findings.notices} />
            <Worksheets
              subject={subject}
              findings={report.findings}
              mappings={mappings}
              onChange={setMappings}
            >
              {report.encoding && !source.isPasted && (
                <EncodingField value={encoding ?? report.encoding} onChange={setEncoding} />
              )}
            </Worksheets>
          </Secret>
        )}
      </Loaded>
      <div class="row end dialog-foot">
        {step && (
          <div class="grow">
            <Progress {...step} />
          </div>
        )}
        <Button onClick={onBack}>Back</Button>
        {report && (
          <Button kind="gold" off={notYet || (!report.effect && "Mend the problems first.")} onClick={apply}>
            {report.effect ? `Import ${counted(report.found, unit)}` : "Import"}
          </Button>
        )}
      </div>
    </>
  );
}

function Headline({ name, report, unit }: { name: string; report: ImportReport; unit: string }) {
  const { problem_count: problems, conflict_count: conflicts } = report.findings;
  const among = conflicts > 0 ? `, with ${counted(conflicts, "conflict")} among them` : "";
  return (
    <div role="status">
      <h3 dir="auto">{name}</h3>
      {problems > 0 ? (
        <p class="bad">
          {counted(problems, "problem")}
          {problems > 1 && among}. Mend the file and choose it again, or correct how it was read, below.
        </p>
      ) : (
        <p class="good">{counted(report.found, unit)} understood, with no problems or conflicts.</p>
      )}
    </div>
  );
}

const placeOf = ({ sheet, row, column }: SheetRemark): string =>
  capitalised(
    [sheet && `sheet ${sheet}`, row && `row ${row}`, column && `column ${column}`].filter(Boolean).join(", "),
  );

function Remarks({ label, remarks, total = 0 }: { label: string; remarks: SheetRemark[]; total?: number }) {
  if (remarks.length === 0) return null;
  return (
    <section class="stack tight" aria-label={label}>
      <h4 class="eyebrow">{label}</h4>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <ul class="plain-list spreadsheet-remarks" tabIndex={0}>
        {remarks.map((remark) => (
          <li key={placeOf(remark) + remark.message}>
            {placeOf(remark) && <strong>{placeOf(remark)}</strong>} <span>{remark.message}</span>
          </li>
        ))}
        {total > remarks.length && <li>And {counted(total - remarks.length, "more", "more")}.</li>}
      </ul>
    </section>
  );
}
