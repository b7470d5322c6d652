import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./support/load.mjs";

const { readAttributes } = await load("games/blackjack/dm/attributeList.ts");

const list = (attributes, attribute_titles = {}) => ({ attributes, attribute_titles });
const OWN = list(["Grit", "wis"]);

test("a renamed attribute keeps its id, wherever it is put", () => {
  assert.deepEqual(readAttributes("Wisdom, Nerve", OWN), list(["wis", "Grit"], { Grit: "Nerve" }));
  assert.deepEqual(readAttributes("Grit; insight", OWN), list(["Grit", "wis"], { wis: "Insight" }));
});

test("a change of letter case is a renaming, and going back leaves no trace", () => {
  const shouted = readAttributes("GRIT, wisdom", OWN);
  assert.deepEqual(shouted, list(["Grit", "wis"], { Grit: "GRIT" }));
  assert.deepEqual(readAttributes("Grit, Wisdom", shouted), OWN);
});

test("a name that is added takes no other's id, and one that comes back finds its own", () => {
  const renamed = list(["Grit"], { Grit: "Nerve" });
  assert.deepEqual(
    readAttributes("Nerve, Grit", renamed),
    list(["Grit", "Grit+"], { Grit: "Nerve", "Grit+": "Grit" }),
  );
  assert.deepEqual(readAttributes("Wisdom, Nerve, Strength", list(["wis"], { Grit: "Nerve" })).attributes, [
    "wis",
    "Grit",
    "str",
  ]);
});
