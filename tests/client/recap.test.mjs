import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./support/load.mjs";

const { recapText } = await load("table/evenings/recap.ts");
const { lineOf } = await load("ui/words.ts");

test("a recap keeps what people typed as text, and each line on one line", () => {
  const text = recapText("The *Choir*", new Date(2026, 2, 14, 20).getTime(), "One.\n\n# Two!", [
    "[a](b)\n<i>",
  ]);
  assert.match(text, /^\*\*The \\\*Choir\\\*, Saturday,? 14 March 2026\*\*\n/);
  assert(text.endsWith("\n\nOne.\n\n\\# Two!\n\n- \\[a\\](b) \\<i\\>\n"), text);
});

test("a line names each thing once, and counts the rest of a long list", () => {
  assert.deepEqual(lineOf("Cast", []), []);
  assert.deepEqual(lineOf("Cast", ["a", "b", "a"]), ["Cast: a and b."]);
  assert.deepEqual(lineOf("Cast", [..."abcdefghij"]), ["Cast: a, b, c, d, e, f, g and 3 more."]);
});
