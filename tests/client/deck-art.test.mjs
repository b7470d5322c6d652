// Whole decks of pictures, under the names that people find them with.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./support/load.mjs";

const { matchAllCards, matchCards } = await load("table/deck_art/match.ts");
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

const cardsOf = (...paths) => {
  const matches = [...matchCards(paths)];
  return paths.map((path) => matches.find(([, matched]) => matched === path)?.[0]);
};

test("a name is read past its language, its version and its deck's title", () => {
  for (const [path, card] of Object.entries({
    "Art.jpg": "temperance",
    "XIV - Art.png": "temperance",
    "art 05.png": "hierophant",
    "08 La Justicia.jpg": "justice",
    "11_La_Forza.jpg": "strength",
    "Die Mäßigkeit.png": "temperance",
    "L’Étoile.png": "star",
    "Re di Coppe.png": "king-of-cups",
    "Sieben der Stäbe.png": "seven-of-wands",
    "3 of Cups v2.jpg": "three-of-cups",
    "3 of Cups - Copy (2).jpg": "three-of-cups",
    "cups_03_rev4@2x.png": "three-of-cups",
    "Wands/09 final3.jpg": "nine-of-wands",
    "05 The Teacher.png": "hierophant",
    "23-the-well.png": undefined,
  }))
    assert.deepEqual(cardsOf(path), [card], path);
  const paths = DECK.map((_, at) => `Black Sun Tarot ${at}.png`);
  assert.deepEqual(
    cardsOf(...paths),
    DECK.map(({ card }) => card),
  );
});

test("beside a Prince, and with no King, the Knight is the king", () => {
  assert.deepEqual(cardsOf("Knight of Cups.jpg", "Prince of Disks.jpg"), [
    "king-of-cups",
    "knight-of-pentacles",
  ]);
  assert.deepEqual(cardsOf("Knight of Cups.jpg", "Princess of Cups.jpg"), ["knight-of-cups", "page-of-cups"]);
  assert.equal(cardsOf("Knight of Cups.jpg", "Prince of Disks.jpg", "King of Cups.jpg")[0], "knight-of-cups");
});

test("a deck's new cards take the pictures named after them, and no standard card's", () => {
  const added = [
    { card: "x-1", name: "Ace of Stars" },
    { card: "x-2", name: "The Star Child" },
    { card: "x-3", name: "The King" },
    { card: "x-4", name: "彗星" },
    { card: "x-5", name: "Unpictured" },
  ];
  const paths = ["deck/stars_01.png", "22 StarChild.png", "17 The Star.png", "King of Cups.png", "彗星.jpg"];
  assert.deepEqual(Object.fromEntries(matchAllCards(paths, added)), {
    "x-1": "deck/stars_01.png",
    "x-2": "22 StarChild.png",
    "x-4": "彗星.jpg",
    star: "17 The Star.png",
    "king-of-cups": "King of Cups.png",
  });
});
