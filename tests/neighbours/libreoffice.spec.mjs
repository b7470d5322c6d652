// Each spreadsheet that the DM can export is saved again by LibreOffice, and must import with nothing changed.
import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { button, dialog, openSettings, press, visit } from "../browser/support/controls.mjs";
import { choose, downloadFrom, fileOf } from "../browser/support/files.mjs";
import { expect, test } from "../browser/support/table.mjs";
import { scratchFolder } from "../server/support/server.mjs";

const NAMES = [
  ...["=1+1", "+2", "-3", "@home", "'quoted", "'007", "007", "1/2", "3-4", "1d6", "1e3", "1.50", "1,000"],
  ...["50%", "$5", "€5", "(5)", "10:30", "May 5", "2024-01-02", "true", "12345678901234567890"],
  ...["Fée “Noël”", 'Say "no", twice; go', "Огонь 火 🔥", "A <b> & _x0041_"],
];
const PASSAGES = [...NAMES, "#N/A", "Two\nlines", "Two\n\nparagraphs,\n=and a third", "Two  spaces"];

/** Commas, double quotes and UTF-8; in English, with "Detect special numbers" on, which changes the most. */
const OPEN_CSV = "CSV:44,34,76,1,,1033,false,true";
const SAVE_AS = ["xlsx", "ods", "xls", "csv:Text - txt - csv (StarCalc):44,34,76"];

const scratch = scratchFolder();

async function savedAgain({ name, buffer }, format) {
  const folder = mkdtempSync(join(scratch, "file-"));
  writeFileSync(join(folder, name), buffer);
  await promisify(execFile)(process.env.SOFFICE ?? "soffice", [
    `-env:UserInstallation=${pathToFileURL(join(scratch, "profile"))}`,
    "--headless",
    ...(name.endsWith(".csv") ? [`--infilter=${OPEN_CSV}`] : []),
    ...["--convert-to", format, "--outdir", join(folder, "saved"), join(folder, name)],
  ]);
  const saved = `${parse(name).name}.${format.split(":")[0]}`;
  return fileOf(saved, readFileSync(join(folder, "saved", saved)));
}

const exportsIn = async (section) => [
  await downloadFrom(button(section, "Excel")),
  await downloadFrom(section.getByRole("link", { name: "CSV" })),
];

/** Brings each file back in each format. What it should restore is taken away first, by `clear`. */
async function expectRoundTrips(table, dm, route, files, { clear, bringBack }) {
  const stored = async () => (await table.campaign.dm.ask("GET", `${route}?format=cells`)).sheets[0].rows;
  const before = await stored();
  for (const file of files) {
    for (const format of SAVE_AS) {
      const saved = await savedAgain(file, format);
      await test.step(`${file.name} saved as ${saved.name}`, async () => {
        await clear();
        expect(await stored()).not.toEqual(before);
        await bringBack(saved);
        await expect(dialog(dm)).toHaveCount(0);
        expect.soft(await stored(), `${file.name} saved as ${saved.name}`).toEqual(before);
      });
    }
  }
}

// The workbook library logs this of the number styles that LibreOffice puts in an .ods.
test.afterEach(({ table }) => {
  table.faults = table.faults.filter((fault) => !fault.startsWith("ODS number format may be incorrect"));
});

/** Text goes in behind an apostrophe where an import would take one off. */
const cells = (rows) => ({
  body: { sheets: [{ rows: rows.map((row) => row.map((cell) => (cell === "'007" ? "''007" : cell))) }] },
});

async function throughSpellTools(table, dm, route, { section, opener, least }) {
  await visit(dm, "Spell list");
  await press(dm, "Whole list");
  await press(dm, "Export");
  const files = await exportsIn(dm.getByRole("region", { name: section }));
  await press(dialog(dm), "Close");
  await expectRoundTrips(table, dm, route, files, {
    clear: () => table.campaign.dm.ask("PUT", route, { body: least }),
    async bringBack(file) {
      await press(dm, opener);
      await choose(button(dialog(dm), "Choose a file"), file);
      await dialog(dm)
        .getByLabel(/^Replace/)
        .check();
      await expect(button(dialog(dm), "Import ")).toBeEnabled();
      await press(dialog(dm), "Import ");
    },
  });
}

test("the spell list", async ({ table }) => {
  const dm = await table.open();
  const [header, ...entries] = (await table.campaign.dm.ask("GET", "spell-list?format=cells")).sheets[0].rows;
  const rows = PASSAGES.map((note, at) => [
    ...entries[at].slice(0, 3),
    NAMES[at] ?? "(fizzle)",
    at % 2 ? "focus" : "",
    note,
  ]);
  await table.campaign.dm.ask(
    "PUT",
    "spell-list?mode=merge",
    cells([[...header, "inverted", "note"], ...rows]),
  );
  await throughSpellTools(table, dm, "spell-list", {
    section: "The spell list",
    opener: "Import a list",
    least: "Fool,Sun,Cups,Light",
  });
});

test("the DM's own spells", async ({ table }) => {
  const dm = await table.open();
  const header = ["Name", "Level", "Classes", "Range", "Duration", "Ritual", "Damage", "Description"];
  const rows = PASSAGES.map((words, at) => {
    const name = NAMES[at] ?? `Passage ${at}`;
    return [
      name,
      String(at % 10),
      "bard, wizard",
      name,
      name,
      at % 2 ? "yes" : "no",
      "1d6 + mod fire",
      words,
    ];
  });
  await table.campaign.dm.ask("PUT", "catalogue", cells([header, ...rows]));
  await throughSpellTools(table, dm, "catalogue", {
    section: "Your own spells",
    opener: "Import spell books",
    least: "Name,Level\nMoth Dance,1",
  });
});

test("a test deck", async ({ table }) => {
  const dm = await table.open({ magic: "off", attributes: ["Grit"] });
  await table.dm.do("deck.define", {
    remove: ["tower"],
    add: NAMES.map((name, at) => ({ card: `x-${at}`, name, suit: at % 2 ? "Étoiles" : "1/2", value: at })),
    values: { sun: 2 },
    suits: [{ suit: "Étoiles", theme: "=omens" }],
  });
  async function openSheet() {
    await press(dm, "Edit cards");
    await press(dialog(dm), "A spreadsheet");
  }
  await openSettings(dm);
  await openSheet();
  const files = await exportsIn(dm.getByRole("region", { name: "The deck in use" }));
  await dm.reload();
  await openSettings(dm);
  await expectRoundTrips(table, dm, "test-deck", files, {
    clear: () => table.dm.do("deck.define", {}),
    async bringBack(file) {
      await openSheet();
      await choose(button(dialog(dm), "Choose a file"), file);
      await press(dialog(dm), "Show these cards");
      await press(dialog(dm), "Use and shuffle");
    },
  });
});
