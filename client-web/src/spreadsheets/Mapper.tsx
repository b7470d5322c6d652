import { cardName, FOCUSES, FULCRUMS, MINORS, SUITS } from "@/cards/deck";
import { Checkbox, NumberField, SelectField } from "@/forms/fields";
import type { ColumnRole, SheetMapping, SheetSummary } from "@/protocol";
import { limits } from "@/protocol/constants";
import { capitalised } from "@/ui/words";
import type { Subject } from "./transfer";
import "./spreadsheets.dm.css";

const ROLES: Record<Subject, ColumnRole[]> = {
  "spell-list": [
    "ignored",
    "focus",
    "fulcrum",
    "cathexis",
    "suit",
    "rank",
    "cards",
    "spell",
    "grid",
    "inverted",
    "note",
  ],
  // biome-ignore format: one role to a line would hide the list
  catalogue: [
    "ignored", "spell", "level", "school", "classes", "casting_time", "range", "duration", "concentration",
    "ritual", "description", "higher_levels", "aim", "healing", "damage_type", "purpose", "element",
    "attack", "save", "on_save", "damage", "numbers",
  ],
};

const ROLE_NAMES: Partial<Record<ColumnRole, string>> = {
  ignored: "Not used",
  cards: "Any cards",
  grid: "Grid of spells",
};
const roleName = (role: ColumnRole): string => ROLE_NAMES[role] ?? capitalised(role.replace("_", " "));

/** What a whole sheet can be about, in words that the server reads as it would the sheet's name. */
const THEMES: Record<Subject, Record<string, string[]>> = {
  "spell-list": {
    Focus: FOCUSES.map(cardName),
    Fulcrum: FULCRUMS.map(cardName),
    Cathexis: [...SUITS.map(capitalised), ...MINORS.map(cardName)],
  },
  catalogue: {
    Level: ["Cantrips", ...Array.from({ length: limits.spell_level }, (_, index) => `Level ${index + 1}`)],
  },
};
const JOINT = " + ";

const columnLetters = (column: number): string =>
  (column < 26 ? "" : columnLetters(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));

interface Props {
  subject: Subject;
  sheet: SheetSummary;
  mapping: SheetMapping;
  canSkip: boolean;
  onChange: (mapping: SheetMapping) => void;
}

/** The first cells of a sheet, under the controls that say what they are. */
export function Mapper({ subject, sheet, mapping, canSkip, onChange }: Props) {
  const change = (part: SheetMapping) => onChange({ ...mapping, ...part });
  const roles = sheet.columns.map((detected, column) => mapping.columns?.[column] ?? detected);
  const isDeepInGrid = (column: number) =>
    column > 2 && sheet.columns.slice(column - 3, column + 1).every((role) => role === "grid");
  const shown = [...roles.keys()].filter((column) => !isDeepInGrid(column));
  const themes = mapping.name?.split(JOINT) ?? [];
  const setTheme = (choices: string[], choice: string) => {
    const chosen = [...themes.filter((theme) => !choices.includes(theme)), choice];
    change({ name: chosen.filter(Boolean).join(JOINT) || undefined });
  };
  return (
    <>
      <div class="spreadsheet-columns">
        {shown.map((column) => (
          <div key={column} class={roles[column] === "ignored" ? "stack tight muted" : "stack tight"}>
            <SelectField
              label={`Column ${columnLetters(column)}`}
              value={roles[column] ?? "ignored"}
              options={ROLES[subject].map((value) => ({ value, label: roleName(value) }))}
              onChange={(role) => change({ columns: roles.map((old, at) => (at === column ? role : old)) })}
            />
            <ol class="plain-list small">
              {sheet.sample.map(({ row, cells }) => (
                <li key={row}>
                  <span class="muted">{row}</span> <bdi>{cells[column]}</bdi>
                </li>
              ))}
            </ol>
          </div>
        ))}
      </div>
      {shown.length < roles.length && <p class="muted small">The grid goes on in the same way.</p>}
      <div class="columns spreadsheet-options">
        {Object.entries(THEMES[subject]).map(([part, choices]) => (
          <SelectField
            key={part}
            label={`${part} for the whole sheet`}
            value={themes.find((theme) => choices.includes(theme)) ?? ""}
            options={[
              { value: "", label: "As it says" },
              ...choices.map((value) => ({ value, label: value })),
            ]}
            onChange={(choice) => setTheme(choices, choice)}
          />
        ))}
        <NumberField
          label="Start at row"
          min={1}
          max={1_000_000}
          placeholder="1"
          value={mapping.first_row ?? null}
          onChange={(row) => change({ first_row: row ?? undefined })}
        />
        {canSkip && (
          <Checkbox
            label="Leave this sheet out"
            value={mapping.skip ?? false}
            onChange={(skip) => change({ skip })}
          />
        )}
      </div>
    </>
  );
}
