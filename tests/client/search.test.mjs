import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./support/load.mjs";

const { searchForm } = await load("ui/search.ts");

test("a search sees through case in any script, accents, width and apostrophes", () => {
  for (const [typed, name] of [
    ["θαλασ", "ΘΆΛΑΣΣΑ"],
    ["ΟΔΟΣ", "οδοσήμανση"],
    ["tasha's", "Tasha’s"],
    ["strasse 5", "Straße ５"],
  ])
    assert(searchForm(name).startsWith(searchForm(typed)), typed);
  assert.notEqual(searchForm("соль"), searchForm("боль"));
});
