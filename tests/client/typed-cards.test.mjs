import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./support/load.mjs";

const { readCards, STANDARD_CARDS } = await load("cards/naming/typed.ts");
const { readCast } = await load("games/magic/real/typedCast.ts");

function read(text, among = STANDARD_CARDS) {
  const { cards, fault } = readCards(text, among);
  return fault ?? cards.map(({ id }) => id).join(" ");
}

const MAGGIE = { name: "Maggie", innate: ["hermit"] };
const CASTERS = [
  MAGGIE,
  { name: "Oswin", innate: ["high-priestess", "hermit"] },
  { name: "Osric", innate: [] },
];
const cast = (line) => readCast(line, MAGGIE, CASTERS);
const TOWER = { focus: "magician", fulcrum: "tower", cathexis: "eight-of-wands" };
const WHIP = { focus: "three-of-cups", focus_as: "hermit", fulcrum: "strength", cathexis: "five-of-wands" };

test("every card is read from its full name, whatever follows it", () => {
  for (const step of [1, 5, 77]) {
    const cards = STANDARD_CARDS.map((_, at) => STANDARD_CARDS[(at * step) % 78]);
    assert.equal(read(cards.map(({ name }) => name).join(" ")), cards.map(({ id }) => id).join(" "));
  }
});

test("four letters tell any major, and a rank and a letter any minor", () => {
  const ranks = "a 2 3 4 5 6 7 8 9 10 p n q k".split(" ");
  const short = STANDARD_CARDS.map(({ id }, at) =>
    at < 22 ? id.slice(0, 4) : ranks[(at - 22) % 14] + id.split("-of-")[1][0],
  );
  assert.equal(read(short.join(" ")), STANDARD_CARDS.map(({ id }) => id).join(" "));
});

test("cards are read as people write them", () => {
  for (const text of [
    "mag tow 8w",
    " MAG, Tow, 8 W ",
    "The Magician + Tower + Eight of Wands",
    "mag/tow/8 staves",
    "bateleur, maison dieu, 8 bâtons",
    "ｍａｇ ｔｏｗ ８ｗ",
  ])
    assert.equal(read(text), "magician tower eight-of-wands", text);
  assert.equal(
    read("hp hm fo priestess wheel"),
    "high-priestess hanged-man fool high-priestess wheel-of-fortune",
  );
  assert.equal(
    read("kn cups knw 1p 5 coins"),
    "knight-of-cups knight-of-wands ace-of-pentacles five-of-pentacles",
  );
});

test("what could be two cards, or none, is not guessed", () => {
  assert.equal(read("emp"), "“emp” could be the Empress or the Emperor. Type more of it.");
  assert.match(read("hi"), /High Priestess or the Hierophant/);
  assert.match(read("mag tow 8"), /^“8” could be the Eight of Swords, /);
  assert.equal(read("mag 11w"), "No card here is called “11w”.");
});

test("a deck's own cards and suits are read by its names for them", () => {
  const deck = [
    { id: "x-storm", name: "the Storm" },
    { id: "eight-of-cups", name: "the Eight of Tides" },
    { id: "strength", name: "Strength" },
  ];
  assert.equal(read("sto 8t str 8c", deck), "x-storm eight-of-cups strength eight-of-cups");
});

test("a cast's cards find their own corners, and one out of place stands in", () => {
  assert.deepEqual(cast("8w mag tow").laid, TOWER);
  for (const line of ["3c str 5w", "3c as her str 5w", "5w str 3c as hermit"])
    assert.deepEqual(cast(line).laid, WHIP, line);
  assert.deepEqual(cast("mag as tow").laid, { ...TOWER, cathexis: "ace-of-swords" });
  assert.deepEqual(cast("mag as her tow as").laid, {
    ...TOWER,
    focus_as: "hermit",
    cathexis: "ace-of-swords",
  });
  assert.match(cast("osw: 3c str 5w").fault, /^Say what the Three of Cups stands in for/);
  assert.match(cast("mag tow 8w 9w").fault, /three cards/);
});

test("a cast may name its caster, its lender and its target", () => {
  const { caster, laid, target } = cast("osw: mag tow 8w at the door at 12:00");
  assert.deepEqual([caster.name, laid, target], ["Oswin", TOWER, "the door at 12:00"]);
  assert.equal(cast("mag tow 8w from osw at the road from town").lender.name, "Oswin");
  assert.equal(cast("os: mag tow 8w").fault, "More than one caster is called “os”.");
});
