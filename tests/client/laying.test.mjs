import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./support/load.mjs";

const { place, stillHeld } = await load("games/magic/casting/laying.ts");

const DRUID = ["hermit"];
const tapping = (cards, hand = cards) => cards.reduce((laid, card) => place(laid, card, hand, DRUID), {});
const WHIP = { cathexis: "five-of-wands", fulcrum: "strength", focus: "three-of-cups", focus_as: "hermit" };

test("each card goes to its own corner, in any order", () => {
  const laid = { focus: "fool", fulcrum: "sun", cathexis: "ace-of-cups" };
  assert.deepEqual(tapping(["ace-of-cups", "sun", "fool"]), laid);
  assert.deepEqual(tapping(["fool", "ace-of-cups", "sun"]), laid);
});

test("a second minor stands in for the innate arcana, until a real focus takes its place", () => {
  assert.deepEqual(tapping(["five-of-wands", "three-of-cups", "strength"]), WHIP);
  assert.deepEqual(tapping(["five-of-wands", "three-of-cups", "fool"]), {
    cathexis: "five-of-wands",
    focus: "fool",
  });
});

test("a second fulcrum stands in only when no minor can be spared", () => {
  assert.deepEqual(tapping(["sun", "moon"], ["sun", "moon", "ace-of-cups", "two-of-cups"]), {
    fulcrum: "moon",
  });
  assert.deepEqual(tapping(["sun", "moon"], ["sun", "moon", "ace-of-cups"]), {
    fulcrum: "sun",
    focus: "moon",
    focus_as: "hermit",
  });
});

test("a draft drops the cards and the arcana that the character no longer has", () => {
  const { cathexis, fulcrum, focus } = WHIP;
  assert.deepEqual(stillHeld(WHIP, [cathexis, fulcrum, focus], DRUID), WHIP);
  assert.deepEqual(stillHeld(WHIP, [cathexis, fulcrum], DRUID), { cathexis, fulcrum });
  assert.deepEqual(stillHeld(WHIP, [cathexis, fulcrum, focus], ["fool"]), { cathexis, fulcrum });
  assert.deepEqual(stillHeld({ ...WHIP, focus: cathexis }, [cathexis], DRUID), {
    focus: cathexis,
    focus_as: "hermit",
  });
});
