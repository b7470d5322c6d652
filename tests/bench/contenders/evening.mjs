// Real play, as a generator: it yields `[seat, command, the event that must come of it]`, and is given the
// answer. Each day, four casters cast until their hands run dry and draw a test each; then the party rests.
import assert from "node:assert/strict";

export const DM = 0;

const FOCI = new Set(
  "fool magician high-priestess empress emperor hierophant lovers chariot justice hermit".split(" "),
);
const MINOR = /-of-(swords|wands|cups|pentacles)$/;
const DECK_SIZE = 78;

const cornerOf = (card) => (MINOR.test(card) ? "cathexis" : FOCI.has(card) ? "focus" : "fulcrum");

/** Null if the hand makes no asterism. Without a focus, a minor stands in for the innate arcanum. */
function layingOf({ hand, innate }) {
  const held = { focus: [], fulcrum: [], cathexis: [] };
  for (const card of hand) held[cornerOf(card)].push(card);
  const [[focus], [fulcrum], [cathexis, spare]] = [held.focus, held.fulcrum, held.cathexis];
  if (!fulcrum || !cathexis || !(focus ?? spare)) return null;
  return focus ? { focus, fulcrum, cathexis } : { focus: spare, focus_as: innate[0], fulcrum, cathexis };
}

/** Takes the caster's new hand from a view in which no cast is pending, and counts every card. */
function takeHand(caster, { hands, hand_counts, decks }) {
  caster.hand = hands[caster.id];
  const held = Object.values(hand_counts).reduce((sum, count) => sum + count);
  assert.equal(decks.table.pile + decks.table.discard + held, DECK_SIZE);
}

function* cast(caster, laying, cancels) {
  const { seat, id: character } = caster;
  const laid = yield [seat, { type: "cast.begin", character, target: "the goblin", ...laying }, "cast.began"];
  const [{ id: cast, stage, spell }] = laid.view.casts;
  assert(stage === "laid" && spell === undefined);
  assert.equal(laid.view.hands[character].length, caster.hand.length - 3);
  caster.hand = laid.view.hands[character];

  const revealed = yield [DM, { type: "cast.reveal", cast, stage }, "cast.revealed"];
  assert(revealed.view.casts[0].spell.name);

  let pending = revealed.view.casts[0];
  if (cancels) {
    const { view } = yield [seat, { type: "cast.cancel", cast, stage: pending.stage }, "cast.checked"];
    [pending] = view.casts;
    if (!pending) return takeHand(caster, view);
  }
  const ended = yield [seat, { type: "cast.complete", cast, stage: pending.stage }, "cast.ended"];
  assert(ended.view.casts.length === 0 && ended.events[0].spell.name === revealed.view.casts[0].spell.name);
}

function* test({ seat, id: character }) {
  const { events } = yield [seat, { type: "test.draw", character, attribute: "dex" }, "test.resolved"];
  assert(events[0].character === character && events[0].cards.length > 0);
}

function* rest(casters) {
  yield [DM, { type: "rest.begin", kind: "long" }, "rest.began"];
  for (const caster of casters) {
    const refill = {
      type: "rest.refill",
      character: caster.id,
      discard: caster.hand.slice(0, 4),
      hit_dice: 0,
    };
    const { view } = yield [caster.seat, refill, "rest.refilled"];
    caster.hand = view.hands[caster.id];
    assert.equal(caster.hand.length, caster.hand_max);
  }
  yield [DM, { type: "rest.end" }, "rest.ended"];
}

/** `casters` are the view's characters, each with its `hand`, and with `seat` as a number. */
export function* evening(casters) {
  for (let casts = 0; ; ) {
    for (const caster of casters) {
      for (let laying = layingOf(caster); laying; laying = layingOf(caster)) {
        yield* cast(caster, laying, ++casts % 4 === 0);
      }
      yield* test(caster);
    }
    yield* rest(casters);
  }
}
