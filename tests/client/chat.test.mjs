import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./support/load.mjs";

const { commandFor } = await load("table/chat/typed.ts");

const TABLE = [
  { seat: "dana", names: ["Dana", "dm", "gm"] },
  { seat: "mary", names: ["Mary", "Zoë the Bold"] },
  { seat: "mary-jane", names: ["Mary Jane", "Дима"] },
  { seat: "pell", names: ["Pell"], off: "Not to Pell." },
];
const typed = (line, to) => commandFor(line, to, TABLE);

test("a whisper takes a name with spaces, a unique start of one, a character's, and dm or gm", () => {
  for (const [line, to] of [
    ["/w Mary Jane run now", "mary-jane"],
    ["/w mary run now", "mary"],
    ["/whisper  zoe the bold, run now", "mary"],
    ["/W Zo run now", "mary"],
    ["/w дим run now", "mary-jane"],
    ["/w DM run now", "dana"],
    ["/w @gm: run now", "dana"],
    ["／ｗ Dana run now", "dana"],
  ]) {
    assert.deepEqual(typed(line), { type: "chat.say", text: "run now", to }, line);
  }
});

test("a whisper that could go astray is refused with its cause", () => {
  assert.equal(typed("/w Mar run"), "“Mar” could be Mary or Mary Jane.");
  assert.equal(typed("/w Mary J run"), "“Mary J” could be Mary or Mary Jane.");
  assert.equal(typed("/w Bob run"), "Nobody here is called “Bob”.");
  assert.equal(typed("/w Pell run"), "Not to Pell.");
  assert.equal(typed("/w Mary Jane"), "Write your message after the name.");
});

test("nothing that starts with a slash is said aloud", () => {
  for (const line of [
    "/",
    "/ w Dana hi",
    "//w Dana hi",
    "/ш Дана hi",
    "/2d6",
    "／x",
    "\u200b/wisper hi",
    "/w",
  ]) {
    assert.equal(typeof typed(line), "string", line);
  }
  assert.deepEqual(typed("either/or"), { type: "chat.say", text: "either/or", to: undefined });
  assert.deepEqual(typed("/r2d6", "dana"), { type: "dice.roll", dice: "2d6", secret: true });
});
