// Real workbooks, spell lists and card scans that are no part of the project. REFERENCE_DATA names their folder.
import { join } from "node:path";
import { test } from "./table.mjs";

export function referenceFolder(name) {
  const folder = process.env.REFERENCE_DATA;
  test.skip(!folder, "REFERENCE_DATA is not set.");
  return join(folder, name);
}
