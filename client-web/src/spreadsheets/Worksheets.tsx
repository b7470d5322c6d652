import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { SheetFindings, SheetMapping } from "@/protocol";
import { Button } from "@/ui/Button";
import { counted } from "@/ui/words";
import { Mapper } from "./Mapper";
import type { Subject } from "./transfer";
import "./spreadsheets.dm.css";

interface Props {
  subject: Subject;
  findings: SheetFindings;
  mappings: SheetMapping[];
  onChange: (mappings: SheetMapping[]) => void;
  /** Controls for the file as a whole. */
  children: ComponentChildren;
}

/** How each sheet was read, and the controls to read it otherwise. */
export function Worksheets({ subject, findings: { sheets, problems }, mappings, onChange, children }: Props) {
  const troubled = sheets.findIndex((sheet) => sheet.name === problems[0]?.sheet);
  const fullest = Math.max(...sheets.map((sheet) => sheet.found));
  const [opened] = useState(() =>
    troubled >= 0
      ? troubled
      : sheets.findIndex((sheet) => sheet.found === fullest && sheet.sample.length > 0),
  );
  if (sheets.length === 0 && !children) return null;
  const forAll = mappings.find((mapping) => mapping.sheet === undefined);
  return (
    <section class="stack tight" aria-label="How it was read">
      <h4 class="eyebrow">How it was read</h4>
      {children}
      {sheets.map((sheet, index) => {
        const mapping = mappings.find((one) => one.sheet === index) ?? { ...forAll, sheet: index };
        const others = mappings.filter((one) => one.sheet !== index);
        const { columns, first_row } = mapping;
        return (
          <details key={sheet.name} class="spreadsheet-fold" open={index === opened}>
            <summary>
              {sheet.name && <strong dir="auto">{sheet.name}: </strong>}
              {sheet.layout} {sheet.found > 0 && `${counted(sheet.found, "spell")} found.`}
            </summary>
            {sheet.sample.length > 0 && (
              <div class="stack">
                <Mapper
                  subject={subject}
                  sheet={sheet}
                  mapping={mapping}
                  onChange={(next) => onChange([...others, next])}
                  canSkip={sheets.length > 1}
                />
                {mappings.length > 0 && (
                  <div class="row">
                    {columns && sheets.length > 1 && (
                      <Button
                        onClick={() =>
                          onChange([...others.filter((one) => one.skip), { columns, first_row }])
                        }
                      >
                        Read every sheet like this
                      </Button>
                    )}
                    <Button onClick={() => onChange([])}>Forget my corrections</Button>
                  </div>
                )}
              </div>
            )}
          </details>
        );
      })}
    </section>
  );
}
