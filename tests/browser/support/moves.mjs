// Random commands that are likely to be legal, for a campaign with both kinds of magic.
import { readFileSync } from "node:fs";

const { deck, focus_count, major_count } = JSON.parse(
  readFileSync(new URL("../../../protocol/constants.json", import.meta.url)),
).cards;

/** Park and Miller's generator. `pick` gives undefined from an empty list. */
export function seeded(seed) {
  let state = seed;
  const below = (count) => {
    state = (state * 48271) % 2147483647;
    return state % count;
  };
  for (let warming = 0; warming < 5; warming++) below(1);
  return { below, pick: (list) => list[below(list.length || 1)] };
}

function asterismIn(cards) {
  const between = (from, to) => cards.find((card) => deck.slice(from, to).includes(card));
  return {
    focus: between(0, focus_count),
    fulcrum: between(focus_count, major_count),
    cathexis: between(major_count),
  };
}

/** Each is given the DM's view, a generator and a player's character, and gives [type, fields], or nothing. */
const BY_PLAYERS = [
  (view, _, { id }) => ["cast.begin", { character: id, target: "the goblin", ...asterismIn(view.hands[id]) }],
  (view, _, { id }) => ["cast.begin", { character: id, source: "satchel", ...asterismIn(view.satchels[id]) }],
  (_, { pick }, { id }) => ["test.draw", { character: id, attribute: pick(["str", "wis"]) }],
  (view, _, { id }) => [
    "rest.refill",
    { character: id, discard: view.hands[id].slice(0, 2), hit_dice: view.rest?.kind === "short" ? 1 : 0 },
  ],
  (view, { pick }, { id }) => [
    "trade.offer",
    { from: id, to: pick(view.characters).id, give: { cards: view.satchels[id].slice(0, 1), gold: 1 } },
  ],
  (view, { pick }) => [pick(["trade.accept", "trade.decline"]), { trade: pick(view.trades)?.id }],
  (view, _, { id }) => ["market.sell", { character: id, card: view.satchels[id][0] }],
  (view, { below }) => ["chat.say", { text: `Psst ${below(100)}`, to: view.seats[0].id }],
  () => ["dice.roll", { dice: "2d6" }],
];

const BY_THE_DM = [
  (_, { pick }) => [
    "npc.cast",
    {
      caster: "The hag",
      spell: "Thorn Whip",
      withheld: pick([true, false]),
      secret: pick([true, false, false]),
    },
  ],
  (view) => ["test.call", { characters: view.characters.map(({ id }) => id), attribute: "dex" }],
  (view, { pick }) => (view.rest ? ["rest.end"] : ["rest.begin", { kind: pick(["short", "long"]) }]),
  (view) => view.rest && ["rest.end"],
  (_, __, { id }) => ["hand.deal", { character: id }],
  (_, __, { id }) => ["satchel.give", { character: id, cards: ["hermit", "strength", "five-of-wands"] }],
  (_, { below }, { id }) => ["purse.set", { character: id, gold: below(3) * 50 }],
  (view) => (view.market ? ["market.close"] : ["market.open", { random: 4 }]),
  (_, { below }, { id }) => ["character.update", { character: id, level: 3 + below(6) }],
  (_, { below }, { seat }) => ["chat.say", { text: `Hush ${below(100)}`, to: seat }],
  (_, { below }) => ["campaign.rename", { name: `Chapter ${below(100)}` }],
  (_, { pick }) => [
    "settings.update",
    { settings: { discoveries: pick(["party", "caster"]), checks: pick(["d20", "tarot"]) } },
  ],
  (_, { pick }) => ["list.ban", { name: pick(["Fireball", "Light"]), banned: pick([true, false]) }],
  (view) =>
    view.foes.length > 2
      ? ["fight.end"]
      : ["foe.add", { monster: "Goblin", count: 2, hidden: view.foes.length > 0 }],
  (view) => [view.fight ? "fight.advance" : "fight.begin"],
  (_, __, { id }) => ["effect.start", { fighter: id, name: "Bless", rounds: 2, concentration: true }],
  (view, { pick }, { id }) => [
    "hp.damage",
    { fighter: pick([id, ...view.foes.map((foe) => foe.id)]), amount: 4 },
  ],
  () => ["list.regenerate"],
  () => ["list.undo"],
  () => ["lore.compose", { voice: "stranger" }],
  () => ["undo"],
  () => ["undo"],
  () => ["undo"],
];

/** Whatever the table is waiting for, which the DM may do for anyone. */
function answers(view, { pick }) {
  const casts = view.casts.map(({ id: cast, stage, source }) => {
    if (stage === "laid") return ["cast.reveal", { cast }];
    if (source === "satchel") return ["cast.complete", { cast, target: "the ogre" }];
    return [stage === "revealed" ? pick(["cast.complete", "cast.cancel"]) : "cast.complete", { cast }];
  });
  const draws = view.trials.flatMap(({ id, sides }) =>
    sides.flatMap(({ stage }, side) => (stage === "ready" ? [["test.answer", { trial: id, side }]] : [])),
  );
  const saves = view.prompts.map(({ id: prompt }) => ["prompt.roll", { prompt }]);
  return [...casts, ...draws, ...saves];
}

/** A command, and the seat that sends it: a player's id, or undefined for the DM. */
export function randomMove(view, random) {
  const character = random.pick(view.characters);
  const answer = random.pick(answers(view, random));
  if (answer && random.below(2) === 0) return { command: answer };
  const byPlayer = random.below(2) === 0;
  const command = random.pick(byPlayer ? BY_PLAYERS : BY_THE_DM)(view, random, character);
  return command ? { command, seat: byPlayer ? character.seat : undefined } : randomMove(view, random);
}
