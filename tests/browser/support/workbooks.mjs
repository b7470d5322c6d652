// Workbooks and zips, made on the spot, as files for a file chooser.
import { utils, write } from "@e965/xlsx";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { fileOf } from "./files.mjs";

/** `sheets` maps a name to its rows. `merges` are ranges of the last sheet, such as "A2:A3". */
export function workbook(name, sheets, merges = []) {
  const book = utils.book_new();
  for (const [title, rows] of Object.entries(sheets))
    utils.book_append_sheet(book, utils.aoa_to_sheet(rows), title);
  book.Sheets[book.SheetNames.at(-1)]["!merges"] = merges.map(utils.decode_range);
  return fileOf(name, write(book, { type: "buffer", bookType: name.split(".").at(-1) }));
}

/** A copy of a zipped workbook with one part of it rewritten. */
export function rewritten(file, part, change) {
  const parts = unzipSync(file.buffer);
  parts[part] = strToU8(change(strFromU8(parts[part])));
  return fileOf(file.name, zipSync(parts, { level: 1 }));
}

/** A copy of a zip whose directory gives another unpacked size for one part. */
export function claimingSize(file, part, size) {
  const buffer = Buffer.from(file.buffer);
  const fromSizeToName = 22;
  buffer.writeUInt32LE(size, buffer.lastIndexOf(part) - fromSizeToName);
  return { ...file, buffer };
}
