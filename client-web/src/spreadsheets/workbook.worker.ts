// The only code that parses workbooks. The server, which holds the secrets, is sent plain cells.
import { type CellObject, read, utils, type WorkBook, type WorkSheet, write } from "@e965/xlsx";
import { isZip, startsWith } from "@/files/sniff";
import { answerWith } from "@/files/worker";
import type { WorkbookCells } from "@/protocol";
import { checkCellCount, checkMarkup, safeZip } from "./guards";

export type WorkbookRequest = { read: Blob } | { write: WorkbookCells };

answerWith((request: WorkbookRequest) => ("read" in request ? toCells(request.read) : toXlsx(request.write)));

/** The workbook as `WorkbookCells`, ready to be sent. */
async function toCells(file: Blob): Promise<Blob> {
  if (await startsWith(file, "<")) checkMarkup(await file.text());
  const bytes = new Uint8Array(await file.arrayBuffer());
  const workbook = open((await isZip(file)) ? safeZip(bytes) : bytes);
  let cells = 0;
  const count = (more: number) => {
    cells += more;
    checkCellCount(cells);
  };
  const sheets = workbook.SheetNames.map((name) => ({
    name,
    rows: rowsOf(workbook.Sheets[name] ?? {}, count),
  }));
  // The holes in sparse rows become nulls, which the server takes as empty.
  return new Blob([JSON.stringify({ sheets })], { type: "application/json" });
}

function open(bytes: Uint8Array): WorkBook {
  try {
    return read(bytes, { dense: true, cellFormula: false, cellHTML: false });
  } catch (error) {
    if (/password|encrypt/i.test(String(error))) {
      throw new Error("This workbook has a password. Save a copy without one, and import that.");
    }
    throw new Error("This file is not a spreadsheet, or is damaged. Try saving it again as .xlsx or CSV.");
  }
}

/** As the spreadsheet shows it, so that a problem quotes what the DM sees. */
const textOf = ({ t, v, w }: CellObject): string => (t === "s" ? String(v) : (w ?? String(v ?? "")));

/** Visits only the cells that exist, whatever size the sheet claims. Merged cells all get the text. */
function rowsOf(sheet: WorkSheet, count: (cells: number) => void): string[][] {
  const rows: string[][] = [];
  let width = 0;
  const put = (row: number, column: number, text: string) => {
    rows[row] ??= [];
    count(Math.max(1, column + 1 - rows[row].length));
    rows[row][column] = text;
    width = Math.max(width, column + 1);
  };
  const data: CellObject[][] = sheet["!data"] ?? [];
  data.forEach((cells, row) => {
    cells.forEach((cell, column) => {
      if (textOf(cell)) put(row, column, textOf(cell));
    });
  });
  for (const { s: start, e: end } of sheet["!merges"] ?? []) {
    const text = rows[start.r]?.[start.c];
    for (let row = start.r; text && row <= Math.min(end.r, rows.length - 1); row++) {
      for (let column = start.c; column <= Math.min(end.c, width - 1); column++) put(row, column, text);
    }
  }
  return rows;
}

const TEXT_FORMAT = "@";
const WIDEST_COLUMN = 50;

/** Every cell is typed and formatted as text, so none is run as a formula, even after it is edited. */
async function toXlsx({ sheets }: WorkbookCells): Promise<Blob> {
  const workbook = utils.book_new();
  for (const { name, rows } of sheets) {
    const sheet = utils.aoa_to_sheet(
      rows.map((row) => row.map((v): CellObject => ({ t: "s", v, z: TEXT_FORMAT }))),
    );
    sheet["!cols"] = rows[0]?.map((_, column) => ({
      wch: Math.min(WIDEST_COLUMN, 2 + Math.max(...rows.map((row) => row[column]?.length ?? 0))),
    }));
    utils.book_append_sheet(workbook, sheet, name);
  }
  return new Blob([write(workbook, { type: "array", bookType: "xlsx", bookSST: true, compression: true })]);
}
