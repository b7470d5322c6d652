import { Preview } from "./Preview";
import { SourcePicker } from "./SourcePicker";
import type { Subject } from "./transfer";

const WORDS = {
  "spell-list": {
    help: "Any layout will do: a row for each asterism, a grid, or a sheet for each card. One row can cover many cards, as in “8-10 of Wands” or “any”.",
    example: "The Hermit\tStrength\tFive of Wands\tThorn Whip",
    drop: "Drop an Excel, OpenDocument, CSV or TSV file here",
    pasted: "cells",
  },
  catalogue: {
    help: "Bring a table with titles such as Name, Level and Description, a collection in JSON or XML, or spells as a rulebook prints them. Afterwards you can generate a list from these spells.",
    example: "Salt Road\n3rd-level conjuration\nCasting Time: 1 action\n…",
    drop: "Drop a spreadsheet, or a JSON, XML or text file, here",
    pasted: "spells",
  },
};

/** Asks for a file or pasted cells, then shows what importing them would do. */
export function Import({ subject, onDone }: { subject: Subject; onDone: () => void }) {
  return (
    <SourcePicker name="pasted-cells" words={WORDS[subject]} secret onDone={onDone}>
      {(source, back, done) => <Preview subject={subject} source={source} onBack={back} onDone={done} />}
    </SourcePicker>
  );
}
