// Spell lists and spell books, in and out through the DM's browser.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { read } from "@e965/xlsx";
import { button, dialog, press, visit } from "./support/controls.mjs";
import { choose, downloadFrom, drop, fileOf } from "./support/files.mjs";
import { referenceFolder } from "./support/reference.mjs";
import { checkScreen } from "./support/screens.mjs";
import { expect, PHONE, test } from "./support/table.mjs";
import { claimingSize, rewritten, workbook } from "./support/workbooks.mjs";

const HEADER = "focus,fulcrum,cathexis,spell\n";
const ONE_ROW = { Spells: [["Fool", "Sun", "Ace of Cups", "Light"]] };

const listOf = async (table) => (await table.campaign.dm.http("GET", "spell-list")).text;
const pick = (dm, file) => choose(button(dialog(dm), "Choose a file"), file);

async function openTools(table, device) {
  const dm = await table.open({}, device);
  await visit(dm, "Spell list");
  await press(dm, "Whole list");
  return dm;
}

async function confirmImport(dm, what) {
  const control = button(dialog(dm), `Import ${what}`);
  await expect(control).toBeEnabled();
  await control.click();
  await expect(dm.getByRole("dialog")).toHaveCount(0);
}

test("a workbook is previewed, then merged or replacing, and can be undone", async ({ table }) => {
  const dm = await openTools(table);
  await table.absentPlayer("Maggie", { class: "druid" });
  const before = await listOf(table);
  const grid = [
    ["Our spells"],
    ["Fulcrum", "Suit", "Ace", 2, 3],
    ["The Sun", "Cups", "light", "Moth Dance", "Bless"],
    [null, "Staves", "Fire Bolt"],
  ];
  await press(dm, "Import a list");
  await checkScreen(dm, "import-choose");
  // An iPhone would grey out the kinds of file that it does not know.
  await expect(dialog(dm).locator("[type=file]")).not.toHaveAttribute("accept");
  await drop(
    dm.getByRole("region", { name: /^Drop/ }),
    workbook("ours.xlsx", { Notes: [["Hush"]], "The Fool": grid }, ["A3:A4", "C4:E4"]),
  );

  await expect(dialog(dm)).toContainText("6 asterisms understood");
  await expect(dialog(dm)).toContainText(/gaps left\s*6,714/);
  await expect(dialog(dm)).toContainText("that your players know would become false");
  await expect(dialog(dm)).toContainText("1 name in no catalogue");
  await checkScreen(dm, "import-preview");
  await dm.getByLabel("Merge into the list").check();
  await expect(dialog(dm)).toContainText(/gaps left\s*0/);
  expect(await listOf(table)).toBe(before);

  await dm.getByLabel("Replace the list").check();
  await confirmImport(dm, "6 asterisms");
  const spells = ["Fire Bolt", "Fire Bolt", "Fire Bolt", "Light", "Moth Dance", "Bless"];
  const cards = ["wands", "cups"].flatMap((suit) =>
    ["ace", "two", "three"].map((rank) => `${rank}-of-${suit}`),
  );
  expect(await listOf(table)).toBe(
    HEADER + cards.map((card, at) => `fool,sun,${card},${spells[at]}\n`).join(""),
  );

  await press(dm, "Undo");
  await expect.poll(() => listOf(table)).toBe(before);
});

test("the import is off from the moment that its preview is out of date", async ({ table }) => {
  const dm = await openTools(table);
  await press(dm, "Import a list");
  await pick(dm, workbook("ours.xlsx", ONE_ROW));
  await dm.getByLabel("Merge into the list").check();
  await expect(dialog(dm)).toContainText(/gaps left\s*0/);
  await expect(button(dialog(dm), "Import 1 asterism")).toBeEnabled();

  const offAtOnce = await dm.getByLabel("Replace the list").evaluate(async (choice) => {
    choice.click();
    await Promise.resolve(); // the page is drawn again, but not yet painted
    return choice.closest("dialog").querySelector(".button-gold").title;
  });
  expect(offAtOnce).toBe("The preview is not ready.");
});

test("on a phone, pasted cells show their problems, and the DM maps columns that were not understood", async ({
  table,
}) => {
  const dm = await openTools(table, PHONE);
  const paste = async (cells) => {
    await dm.getByLabel("Or paste cells").fill(cells);
    await press(dm, "Preview these cells");
  };
  await press(dm, "Import a list");
  await paste("Focus\tFulcrum\tCathexis\tSpell\nEmperess\tSun\tCups\tAid\nFool\tSun\t<b>12</b> Cups\tAid");
  const problems = dm.getByRole("region", { name: "Problems" }).getByRole("listitem");
  await expect(problems).toHaveText([
    /Row 2, column A.*the Empress or the Emperor/,
    /Row 3, column C.*<b>12<\/b> Cups/,
  ]);
  await expect(button(dialog(dm), "Import")).toBeDisabled();
  await checkScreen(dm, "import-problems-phone");

  await press(dm, "Back");
  await paste("Light\t19\t1\nBless\t19\t2");
  await expect(problems).toHaveText([/No spell list was found/]);
  await dm.getByLabel("Column A").selectOption("Spell");
  await dm.getByLabel("Column B").selectOption("Focus");
  await dm.getByLabel("Column C").selectOption("Rank");
  await expect(problems.first()).toContainText("“19” is a fulcrum, not a focus");
  await dm.getByLabel("Column B").selectOption("Fulcrum");
  await expect(problems.first()).toContainText("Nothing gives the focus and suit");
  await dm.getByLabel("Focus for the whole sheet").selectOption("The Fool");
  await dm.getByLabel("Cathexis for the whole sheet").selectOption("Cups");
  await expect(dialog(dm)).toContainText("2 asterisms understood");
  await checkScreen(dm, "import-mapped-phone");
  await confirmImport(dm, "2 asterisms");
  expect(await listOf(table)).toBe(`${HEADER}fool,sun,ace-of-cups,Light\nfool,sun,two-of-cups,Bless\n`);
});

test("exports import back unchanged, and a formula stays text in them", async ({ table }) => {
  const dm = await openTools(table);
  const body = `${HEADER.trim()},note\nfool,wheel-of-fortune,ace-of-swords,=1+1,"@home,\n“Fée”"\nfool,sun,cups,''+1`;
  await table.campaign.dm.ask("PUT", "spell-list?mode=merge", { body });
  await press(dm, "Export");
  await checkScreen(dm, "export");
  const section = dm.getByRole("region", { name: "The spell list" });
  const xlsx = await downloadFrom(button(section, "Excel"));
  const csv = await downloadFrom(section.getByRole("link", { name: "CSV" }));
  await press(dialog(dm), "Close");

  const { t, v, f, z } = Object.values(read(xlsx.buffer, { cellNF: true }).Sheets)[0].D2;
  expect({ t, v, f, z }).toEqual({ t: "s", v: "=1+1", f: undefined, z: "@" });
  expect(csv.buffer.toString()).toContain(",'=1+1,,\"'@home,");
  await press(dm, "Import a list");
  for (const file of [xlsx, csv]) {
    await pick(dm, file);
    await expect(dialog(dm)).toContainText(/unchanged\s*6,720/);
    await press(dm, "Back");
  }
});

test("spell books with a sheet for each level are imported, and a list is generated from them", async ({
  table,
}) => {
  const dm = await openTools(table);
  const titles = ["spell_name", "Class", "Ritual", "Text"];
  const book = workbook("tome.ods", {
    Cantrips: [titles, ["Moth Dance", "{Bard,Wizard}", true, "Moths deal 1d6 psychic damage."]],
    "3rd Level": [titles, ["Hearth Song", "Cleric Druid", 0, "Each friend regains 3d8 hit points."]],
  });
  await press(dm, "Import spell books");
  await pick(dm, book);
  await expect(dialog(dm)).toContainText("2 spells understood");
  await checkScreen(dm, "import-books");
  await confirmImport(dm, "2 spells");
  expect((await table.campaign.dm.http("GET", "catalogue")).text).toMatch(
    /Hearth Song,3,,"cleric, druid".*\nMoth Dance,0,,"bard, wizard",,,,no,yes/,
  );
  await dm.getByLabel("Use only my own spells").check();
  await press(dm, "Regenerate the list");
  await press(dialog(dm), "Regenerate");
  const spellsListed = async () => [...new Set((await listOf(table)).match(/[^,]+(?=\n)/g))].sort();
  await expect.poll(spellsListed).toEqual(["Hearth Song", "Moth Dance", "spell"]);
});

test("a book comes as XML, as pasted blocks, or in an encoding that the DM picks", async ({ table }) => {
  const dm = await openTools(table, PHONE);
  await press(dm, "Import spell books");
  const compendium =
    "<compendium><spell><name>Glim</name><level>1</level><roll>1d4</roll></spell></compendium>";
  await pick(dm, fileOf("tome.xml", Buffer.from(compendium)));
  await expect(dialog(dm)).toContainText("This column was left out: “roll”.");
  await confirmImport(dm, "1 spell");

  await press(dm, "Import spell books");
  await dm.getByLabel("Or paste spells").fill("Tide Lamp\n2nd-level evocation\nRange: Self\nIt glows.");
  await press(dm, "Preview these spells");
  await expect(dialog(dm)).toContainText("Spell blocks");
  await confirmImport(dm, "1 spell");

  await press(dm, "Import spell books");
  await pick(dm, fileOf("tome.csv", Buffer.from("Name,Level\nVe\xE8er,3", "latin1")));
  await expect(dm.getByLabel("Text encoding")).toHaveValue(/^windows-125/);
  await dm.getByLabel("Text encoding").selectOption("UTF-8");
  await expect(dialog(dm)).toContainText("cannot be read as utf-8");
  await dm.getByLabel("Text encoding").selectOption("windows-1251");
  await expect(dialog(dm)).toContainText("Veиer");
  await dm.getByLabel("Text encoding").selectOption("windows-1250");
  await expect(dialog(dm)).toContainText("Večer");
  await checkScreen(dm, "import-encoding-phone");
  await confirmImport(dm, "1 spell");
  expect((await table.campaign.dm.http("GET", "catalogue")).text).toMatch(/Glim,1.*\nTide Lamp,2.*\nVečer,3/);
});

test("a zip bomb, a million empty rows and a damaged file leave the tab alive", async ({ table }) => {
  const dm = await openTools(table);
  const SHEET = "xl/worksheets/sheet1.xml";
  const xlsx = workbook("big.xlsx", ONE_ROW);
  const bomb = rewritten(xlsx, SHEET, (xml) => xml + " ".repeat(201 * 2 ** 20));
  const emptyRows = Array.from({ length: 1e6 }, (_, at) => `<row r="${at + 2}"/>`).join("");
  const repeated = (xml) =>
    xml
      .replace("<table:table-row", '$& table:number-rows-repeated="1000000"')
      .replace("<table:table-cell ", '$&table:number-columns-repeated="1000" ');
  await press(dm, "Import a list");

  for (const [file, reason] of [
    [bomb, "unpacks to more than 200 MB"],
    [rewritten(workbook("big.ods", ONE_ROW), "content.xml", repeated), "more than two million cells"],
    [fileOf("cut.xlsx", xlsx.buffer.subarray(0, 900)), "damaged or cut short"],
  ]) {
    await pick(dm, file);
    await expect(dialog(dm).getByRole("alert")).toContainText(reason);
  }
  // A bomb that understates its size is unpacked only that far.
  for (const file of [
    claimingSize(bomb, SHEET, 4000),
    rewritten(xlsx, SHEET, (xml) =>
      xml.replace("A1:D1", "A1:XFD1048576").replace("</sheetData>", `${emptyRows}$&`),
    ),
    workbook("old.xls", ONE_ROW),
  ]) {
    await pick(dm, file);
    await expect(dialog(dm)).toContainText("1 asterism understood");
    await press(dm, "Back");
  }
});

test("each reference list imports as expected", async ({ table }) => {
  const folder = referenceFolder("spell-lists");
  const dm = await openTools(table);
  const sorted = (csv) => csv.trim().split("\n").sort();
  for (const name of readdirSync(folder).filter((one) => !/expected|refused/.test(one))) {
    await table.campaign.dm.ask("PUT", "spell-list", { body: "Fool,Sun,Cups,Nothing Yet" });
    await press(dm, "Import a list");
    await pick(dm, join(folder, name));
    await expect(dialog(dm)).toContainText("understood");
    if (name.endsWith(".xlsx")) await checkScreen(dm, "import-full");
    await confirmImport(dm, "");
    const expected = readFileSync(join(folder, `${name.split(".")[0]}.expected.csv`), "utf8");
    expect(sorted(await listOf(table)), name).toEqual(sorted(expected));
  }
  await press(dm, "Import a list");
  await pick(dm, join(folder, "refused.csv"));
  await expect(dm.getByRole("region", { name: "Problems" }).getByRole("listitem")).toHaveText([
    /^Row 3/,
    /^Row 4/,
    /^Row 5.*row 2/,
    /^Row 6/,
  ]);
});

test("each reference workbook that is no spell list shows its cells, or says why not", async ({ table }) => {
  const folder = referenceFolder("workbooks");
  const dm = await openTools(table);
  await press(dm, "Import a list");
  const paths = readdirSync(folder).flatMap((source) =>
    readdirSync(join(folder, source)).map((name) => join(folder, source, name)),
  );
  for (const path of paths.filter((one) => !one.endsWith(".md"))) {
    await pick(dm, path);
    if (path.includes("pass_protected")) {
      await expect(dialog(dm).getByRole("alert")).toContainText("has a password");
      continue;
    }
    await expect(dialog(dm), path).toContainText("No spell list was found");
    const { SheetNames, Sheets } = read(readFileSync(path));
    const first = Object.values(Sheets[SheetNames[0]]).find((cell) => cell.w?.trim());
    await expect(dm.getByRole("region", { name: "How it was read" }), path).toContainText(
      first?.w ?? "Empty.",
    );
    await press(dm, "Back");
  }
});
