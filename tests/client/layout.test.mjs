// The shape of client-web/src.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import ts from "typescript";
import { source } from "../../client-web/build/paths.mjs";

const MOST_FILES_IN_A_FOLDER = 30;

const files = readdirSync(source, { recursive: true }).filter((path) => /\.(tsx?|css)$/.test(path));

/** Each import of one of our own files, types and lazy ones too, as [from, to]. */
const imports = files.flatMap((file) =>
  ts
    .preProcessFile(readFileSync(join(source, file), "utf8"))
    .importedFiles.map(({ fileName }) => fileName.replace(/^@\/protocol$/, "$&/index"))
    .filter((name) => /^(\.|@\/)/.test(name))
    .map((name) => [file, name.startsWith("@/") ? name.slice(2) : join(dirname(file), name)]),
);

/** The two folders at which a pair of paths part. A folder's loose files count as one beside its subfolders. */
function parting(from, to) {
  const [a, b] = [from, to].map((path) => [...path.split("/").slice(0, -1), "*"]);
  const depth = a.findIndex((name, at) => name !== b[at]);
  return depth < 0 ? null : [a, b].map((names) => names.slice(0, depth + 1).join("/"));
}

/** The folders of one cycle, the first again at the end; null if there is none. */
function findCycle(pairs) {
  const edges = pairs.map(([from, to]) => parting(from, to)).filter(Boolean);
  const cleared = new Set();
  function walk(folder, trail) {
    if (trail.includes(folder)) return [...trail.slice(trail.indexOf(folder)), folder];
    if (cleared.has(folder)) return null;
    for (const [from, to] of edges) {
      const cycle = from === folder && walk(to, [...trail, folder]);
      if (cycle) return cycle;
    }
    cleared.add(folder);
    return null;
  }
  return edges.reduce((cycle, [from]) => cycle ?? walk(from, []), null);
}

const into = (folder) => imports.filter(([from, to]) => to.startsWith(folder) && !from.startsWith(folder));

test("no folder imports one that imports it back, at any depth", () => {
  assert(imports.length > files.length);
  assert.deepEqual(findCycle(imports), null);
});

for (const [from, to] of [
  ["ui/Button.tsx", "store/view"],
  ["table/seats/Invite.tsx", "games/magic/spells/describe"],
  ["games/magic/casting/Builder.tsx", "games/magic/hands/Hand"],
  ["games/magic/artifacts/goods.ts", "games/magic/artifacts/market/Wares"],
]) {
  test(`a cycle is found once ${from} imports ${to}`, () => {
    assert.notEqual(findCycle([...imports, [from, to]]), null);
  });
}

test("nothing outside a game imports it, so its folder can be deleted", () => {
  assert.deepEqual(into("games/"), []);
  assert.deepEqual(into("games/magic/"), []);
  assert.deepEqual(into("games/blackjack/"), []);
});

test(`no folder holds more than ${MOST_FILES_IN_A_FOLDER} files`, () => {
  const folders = files.map(dirname);
  const size = (folder) => folders.filter((each) => each === folder).length;
  assert.deepEqual(
    [...new Set(folders)].filter((folder) => size(folder) > MOST_FILES_IN_A_FOLDER),
    [],
  );
});
