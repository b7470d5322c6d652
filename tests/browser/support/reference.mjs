// Reference files that are no part of the project. Tests that need them skip where they are absent.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../server/support/server.mjs";
import { test } from "./table.mjs";

export function referenceFolder(name) {
  const folder = join(root, "../shared/data", name);
  test.skip(!existsSync(folder), `../shared/data/${name} is absent.`);
  return folder;
}
