// A worker that runs out of memory takes its tab with it, so what would swell is caught before parsing.

import { strFromU8, strToU8, zipSync } from "fflate";
import { unzip } from "@/files/unzip";
import { limits } from "@/protocol/constants";

const MOST_MEGABYTES = 200;

export function checkCellCount(cells: number): void {
  if (cells > limits.spreadsheet_cells) {
    throw new Error("This workbook has more than two million cells. Save just the spells, and import that.");
  }
}

/** Counts the filled cells of a sheet's XML, where OpenDocument can repeat one a billion times in a line. */
export function checkMarkup(xml: string): void {
  const repeats = (tag: string) => Number(/-repeated=["'](\d+)/.exec(tag)?.[1] ?? 1);
  let rows = 1;
  let cells = 0;
  for (const [tag, kind] of xml.matchAll(/<(?:\w+:)?(table-row|table-cell|v|is)(?:\s[^<>]*)?>/g)) {
    if (kind === "table-row") rows = repeats(tag);
    else if (!tag.endsWith("/>")) cells += rows * repeats(tag);
    checkCellCount(cells);
  }
}

/** Rows that say where they are and hold nothing, and links, which the parser copies to every cell they span. */
const DEAD_WEIGHT = /<row r="\d+"[^<>]*(?:\/>|>(?:<c [^<>]*\/>)*<\/row>)|<hyperlink [^<>]*\/>/g;

/** An .xlsx or .ods again, checked, without its pictures and dead weight, and no longer compressed. */
export function safeZip(bytes: Uint8Array): Uint8Array {
  const parts = unzip(bytes, (name) => /\.(xml|rels|bin)$|^mimetype$/i.test(name), MOST_MEGABYTES);
  for (const [name, part] of Object.entries(parts)) {
    if (!/sheet[^/]*\.xml$|^content\.xml$/i.test(name)) continue;
    const xml = strFromU8(part).replace(DEAD_WEIGHT, "");
    checkMarkup(xml);
    // The parser reads "_x0041_" as "A" in OpenDocument too, where it is plain text.
    parts[name] = strToU8(name === "content.xml" ? xml.replace(/_(?=x[\da-f]{4}_)/gi, "_x005F_") : xml);
  }
  return zipSync(parts, { level: 0 });
}
