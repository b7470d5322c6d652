// How often a caster has something to do in a fight, under each house rule. It counts turns, not time.
// The bots' classes, wants and choices are seeded. The deals and the spell lists are the server's own chance.
import { createHash } from "node:crypto";
import { Campaign } from "../../server/support/campaign.mjs";
import { Server } from "../../server/support/server.mjs";
import { Caster } from "../support/caster.mjs";
import { printTable, target } from "../support/figures.mjs";

const CLASSES = ["bard", "cleric", "druid", "paladin", "ranger", "sorcerer", "warlock", "wizard"];
const NAMES = ["Ash", "Briar", "Corvin"];
const LEVEL = 3;
const ROUNDS = 4;

const WEEKLY = ["fulcrum_guarantee", "gathering", "lending", "mastery", "party_cap"];
/** The last is judged, and gets four times as many parties as each of the others. */
const VARIANTS = [
  { name: "as published", rules: [] },
  { name: "a fulcrum guaranteed", rules: ["fulcrum_guarantee"] },
  { name: "gathering", rules: ["gathering"] },
  { name: "lending", rules: ["lending"] },
  { name: "mastery", rules: ["mastery"] },
  { name: "the party's cap", rules: ["party_cap"] },
  { name: "weekly, never saving cards", rules: WEEKLY, eager: true },
  { name: "for a weekly game", rules: WEEKLY },
];

function seededPick(seed) {
  let draws = 0;
  return (items) =>
    items[createHash("sha1").update(`${seed}/${draws++}`).digest().readUInt32BE() % items.length];
}

async function rest(dm, casters, kind) {
  await dm.do("rest.begin", { kind });
  for (const caster of casters) await caster.refill();
  await dm.do("rest.end");
}

async function fight(dm, casters) {
  const turns = [];
  await dm.do("fight.begin");
  while (dm.view.fight.round <= ROUNDS) {
    const caster = casters.find(({ id }) => id === dm.view.fight.turn);
    turns.push(await caster.takeTurn(casters.filter((other) => other !== caster)));
    await dm.do("fight.advance");
  }
  await dm.do("fight.end");
  return turns;
}

/** Every turn that one party takes. An evening is a day: two fights, with a short rest between. */
async function playParty(server, { rules, eager }, seed, evenings) {
  const settings = { reveal: "auto", ...Object.fromEntries(rules.map((rule) => [rule, "on"])) };
  const campaign = await Campaign.create(server, settings);
  const dm = await campaign.dm.connect();
  const pick = seededPick(seed);
  const casters = [];
  for (const name of NAMES)
    casters.push(
      new Caster(await campaign.addCaster(name, { class: pick(CLASSES), level: LEVEL }), { pick, eager }),
    );

  const turns = [];
  for (let evening = 1; evening <= evenings; evening++) {
    for (const kind of ["short", "long"]) {
      for (const turn of await fight(dm, casters)) turns.push({ ...turn, evening });
      await rest(dm, casters, kind);
    }
  }
  for (const client of [dm, ...casters.map(({ seat }) => seat.client)]) await client.close();
  return turns;
}

function figuresOf(turns, evenings) {
  const share = (field, among = turns) => (100 * among.filter((turn) => turn[field]).length) / among.length;
  const on = (evening) => turns.filter((turn) => turn.evening === evening);
  return {
    turns: turns.length,
    "can lay, %": share("couldLay"),
    "lays, %": share("laid"),
    "has a spell, %": share("hadSpell"),
    "as wanted, first evening, %": share("wanted", on(1)),
    "as wanted, last evening, %": share("wanted", on(evenings)),
  };
}

export async function pace({ parties, evenings }) {
  const cleanups = [];
  const server = await Server.start(
    { after: (step) => cleanups.push(step) },
    { flags: ["--rate-limit", "0"] },
  );
  const rows = [];
  try {
    for (const variant of VARIANTS) {
      const turns = [];
      for (let seed = 0; seed < (variant === VARIANTS.at(-1) ? parties : parties / 4); seed++)
        turns.push(...(await playParty(server, variant, seed, evenings)));
      rows.push({ "": variant.name, ...figuresOf(turns, evenings) });
    }
  } finally {
    for (const step of cleanups) await step();
  }
  printTable("The pace of a fight", rows);

  const weekly = rows.at(-1);
  const targets = [
    target("% of turns on which a caster can lay an asterism", [weekly["can lay, %"]], {
      atLeast: 60,
      goal: 70,
    }),
    target("% of turns with some spell to cast", [weekly["has a spell, %"]], { atLeast: 85, goal: 95 }),
  ];
  if (evenings === 1) return targets;
  const growth = weekly["as wanted, last evening, %"] / weekly["as wanted, first evening, %"];
  return [
    ...targets,
    target("turns as wanted, last evening over first", [growth], { atLeast: 1.01, goal: 2 }),
  ];
}
