import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./support/load.mjs";

const { readFoes, monsterCalled, monstersLike } = await load("games/fight/typedFoes.ts");

const monsters = ["Dire Wolf", "Goblin", "Harpy", "Werewolf, Human Form", "Wolf", "Xorn"].map((name) => ({
  name,
}));

test("a count may come before or after a name", () => {
  for (const typed of ["3 goblins", " 3x goblins", "3 × goblins", "goblins x3", "goblins ×3", "３ goblins"])
    assert.deepEqual(readFoes(typed), { count: 3, name: "goblins" }, typed);
  assert.deepEqual(readFoes("2 xorn"), { count: 2, name: "xorn" });
  for (const name of ["Guard 2", "Rex 2", "7th Son"]) assert.deepEqual(readFoes(name), { count: 1, name });
});

test("a monster is known by its plural, and without its form", () => {
  const called = (name) => monsterCalled(monsters, name)?.name;
  assert.deepEqual(["WOLVES", "harpies", "werewolves", "gob", ""].map(called), [
    "Wolf",
    "Harpy",
    "Werewolf, Human Form",
    undefined,
    undefined,
  ]);
});

test("a few letters suggest monsters, the shortest first", () => {
  assert.deepEqual(monstersLike(monsters, "wol"), [{ name: "Wolf" }, { name: "Dire Wolf" }]);
  assert.deepEqual(monstersLike(monsters, " "), []);
});
