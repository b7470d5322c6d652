// Whole decks of pictures, under the names that people find them with.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./support/load.mjs";

const { matchCards } = await load("table/deck_art/match.ts");
const { MAJORS, RANKS } = await load("cards/deck.ts");

const WAITE_MAJORS = MAJORS.map((card) => ({ justice: "strength", strength: "justice" })[card] ?? card);
const MINORS = ["wands", "cups", "swords", "pentacles"].flatMap((suit) =>
  RANKS.map((rank, at) => ({ card: `${rank}-of-${suit}`, suit, number: at + 1 })),
);
const DECK = [...WAITE_MAJORS.map((card, number) => ({ card, number })), ...MINORS];

const padded = (number) => String(number).padStart(2, "0");
const titled = (id, space) =>
  id
    .split("-")
    .map((word) => word[0].toUpperCase() + word.slice(1))
    .join(space);

const SCHEMES = {
  "our own ids": ({ card }) => `${card}.webp`,
  "titles in a folder": ({ card, suit }) =>
    `Moon and Star Tarot/${suit ? "" : "The "}${titled(card, " ")}.JPG`,
  "joined-up titles": ({ card }) => `${titled(card, "")}.png`,
  "a public archive's": ({ card, suit, number }) =>
    suit
      ? `${titled(suit.replace("acles", "s"))}${padded(number)}.jpg`
      : `RWS_Tarot_${padded(number)}_${titled(card, "_")}.jpg`,
  "initials and numbers": ({ suit, number }) => `${suit?.[0] ?? "m"}${padded(number)}.png`,
  "a folder for each suit": ({ suit, number }) => `deck/${suit ?? "majors"}/${number}.png`,
  "numbers from 0": (_, at) => `${at}.png`,
  "numbers from 1": (_, at) => `card_${padded(at + 1)}.png`,
};

for (const [scheme, nameOf] of Object.entries(SCHEMES)) {
  test(`all 78 are matched by ${scheme}, beside a cover and a back`, () => {
    const paths = DECK.map(nameOf);
    const matches = matchCards(["00 cover.png", "back 1.png", ...paths]);
    assert.deepEqual(
      Object.fromEntries(matches),
      Object.fromEntries(DECK.map(({ card }, at) => [card, paths[at]])),
    );
  });
}

test("a picture is matched by any name that a spreadsheet may use for its card", () => {
  const paths = {
    tower: "The Blasted Tower.png",
    chariot: "charriot.png",
    "two-of-cups": "deuce_of_vessels.png",
  };
  assert.deepEqual(Object.fromEntries(matchCards(Object.values(paths))), paths);
});

test("an alias that is a common word or a letter is no card's name in a file's", () => {
  const paths = { fool: "fool art.png", magician: "angel 01.png", "five-of-cups": "c05.png" };
  assert.deepEqual(Object.fromEntries(matchCards(Object.values(paths))), paths);
});
