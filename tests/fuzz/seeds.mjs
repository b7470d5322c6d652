// The inputs that each fuzzer starts from, and the words that it may splice in.
import { readFileSync } from "node:fs";
import { requestsOf } from "../server/support/schema.mjs";

const linesOf = (name) =>
  readFileSync(new URL(`seeds/${name}`, import.meta.url), "utf8")
    .trimEnd()
    .split("\n");

/** `[step, request]` for each command and query of the recorded evening. */
const requests = linesOf("requests.jsonl").map((line) => JSON.parse(line));

const requestsAt = (...steps) =>
  requests.filter(([step]) => steps.includes(step)).map(([, request]) => JSON.stringify(request));

/** What the evening never sent is made from the schema, and tried at a step that the DM took. */
function unrecorded() {
  const [step] = requests.find(([, { type }]) => type === "lore.remove");
  return [...requestsOf("Command"), ...requestsOf("Query")]
    .filter(({ type }) => !requests.some(([, request]) => request.type === type))
    .map(({ sample }) => [step, sample]);
}

function commands() {
  const steps = new Set(requests.map(([step]) => step));
  return [
    ...[...requests, ...unrecorded()].map(([step, request]) => `${step}\n${JSON.stringify(request)}`),
    ...[...steps].map((step) => [step, ...requestsAt(step, step + 1).slice(0, 2)].join("\n")),
    '1\n{"type":"hello","protocol":1,"key":"k","seat":"s"}\n{"type":"ping"}',
  ];
}

function imports() {
  const [header, ...lines] = linesOf("evening.jsonl");
  const [art, checksum] = lines.splice(-2);
  // A whole spell list leaves little to find for the time that it takes to read.
  const small = (entry) => entry.replace(/"all_entries":\{.*?"marks":\[.*?\]\},/g, "");
  const queries = requests.filter(([, request]) => !request.id).map(([, request]) => JSON.stringify(request));
  const file = (step, body, then) => [step, header, ...body, "", ...then].join("\n");
  const late = lines.length - 4;
  return [
    ...lines.map((entry, step) => file(step, [small(entry)], requestsAt(step + 1, step + 2).slice(0, 2))),
    ...queries.map((query) => file(late - 2, lines.slice(late - 2, late + 2), [query])),
    file(0, [lines[0]], []),
    file(0, [art, checksum], []),
  ];
}

const sheets = [
  'focus,fulcrum,cathexis,spell,inverted,note\nfool,death,two-of-cups,Bless,"focus, cathexis",\'=1\nfool,moon,ace-of-wands,(fizzle),,\n',
  "Spell Name;Cathexis (top);FOCUS:;fulcrum_card\r\nBLESS;2 of Cups;0 - The Fool;XIII Death\r\nbane;Cups 3;Le Mat;La Lune\r\n",
  "Asterism\tSpell\nFool + Death + 2 of Cups\tBless\nMoon, Hermit, Knave of Coins\tSleep\n",
  "Our list,,,\n\n#,Focus,Fulcrum,Rank,Suit,Spell\n1,Fool,Death,2,Cups,Bless\n2,,,3,,Bane\nTotal,,,2\n",
  "Fulcrum,Cathexis,Spell\nThe Fool\nDeath,2 of Cups,Bless\n\nThe Hermit\nMoon,3 of Cups,Moth Dance\n",
  ",Fool,,Hermit\n,Death,Moon,Moon\n2 of Cups,Bless,Sleep,\n3 of Cups,Bane,,Moth Dance\n",
  ",,Swords,Cups,,\nFocus,Fulcrum,Ace,1,2,3\nFool,Death,,,Bless,Bane\nHermit,Moon,,,,Moth Dance\n",
  "Fool,Sun,King of Cups,Wish\nFool,Sun,8-10 of Staves,Light\nFool,Sun,10+ of Cups,Heal\nFool,Moon,any Queen,Bless\n",
  "| Focus | Fulcrum | Cathexis | Spell |\n|---|---|---|---|\n| Fool | Sun | Ace of Cups | Light |\n",
  'Name,Level,School,Classes,Casting Time,Range,Duration,Concentration,Ritual,Description\nMoth Dance,3rd,Illusion,"Bard, Wizard",1 action,60 feet,1 minute,yes,no,Moths.\n',
  "Spell,Aim,Healing,Damage type,Purpose,Element\nCantrips\nMarsh Light,self,no,fire,mend,water\n",
  '{"sheets":[{"name":"IX","rows":[[null,"Death","Moon"],["2 of Cups","Bless",true],null,[3,"Bane"]]},{"name":"Level 2","rows":[["Spell"],["Glim"]]}]}',
  "```csv\nRoll,Spell,At Higher Levels\n1,Glim (ritual),More.\nTotal,1\n```\n",
  "#### Glim\n*2nd-level evocation (Bard)*\n**Casting Time:** 1 action\nRange: 5\nfeet\nDuration\n1 hour\n- a <b>b</b> &amp; 2*3\n\nCantrips\nName: Fog\nRange: Self\n",
  '{"spell":[{"name":"Glim","level":2,"school":"V","time":[{"number":1,"unit":"bonus"}],"range":{"type":"cone","distance":{"type":"feet","amount":5}},"duration":[{"type":"instant"}],"entries":["{@damage 1d6|x}",{"items":["a"],"rows":[["b"]]}]}]}',
  '[{"name":"Glim","type":"spell","system":{"description":{"value":"<p>[[/r 1d6]] @UUID[a.b]{c}</p>"},"level":1,"range":{"value":5,"units":"ft"},"properties":["ritual"]}}]',
  '<compendium><spell source="a"><name>Glim</name><level>2</level><school>EV</school><text>A <i>b</i></text></spell><item/></compendium>',
  Buffer.from("\uFEFFFool\tÉtoile\tAs de Coupe\tLumière\n", "utf16le"),
  Buffer.from("sep=;\nFool;Étoile;Ace of Cups;Lumière\n", "latin1"),
];

/** With a mask of zeros, and after the byte that says how they are cut up. */
const frames = (...parts) =>
  Buffer.from([
    7,
    ...parts.flatMap(([first, text]) => [first, 0x80 | text.length, 0, 0, 0, 0, ...Buffer.from(text)]),
  ]);

/** By target. `longest` is the most bytes in an input, and `briefRuns` how many inputs `./run test` tries. */
export const targets = {
  dice: { longest: 120, briefRuns: 20_000, seeds: ["8d6+3", "d20 - 1", "2D6 + 1d4 - d8", "100d1000+100000"] },
  frames: {
    longest: 1_200,
    briefRuns: 10_000,
    seeds: [frames([0x81, "hello"], [0x88, ""]), frames([0x01, "one"], [0x89, "ping"], [0x80, "two"])],
  },
  cells: { longest: 1_000, briefRuns: 400, seeds: sheets },
  commands: { longest: 3_000, briefRuns: 500, seeds: commands() },
  import: { longest: 40_000, briefRuns: 300, seeds: imports() },
};

/** The words of the seeds, as a libFuzzer dictionary. */
export function dictionaryOf({ seeds }) {
  const words = new Set(seeds.flatMap((seed) => String(seed).match(/[A-Za-z][\w.-]{1,24}/g) ?? []));
  return [...words].map((word) => `"${word}"\n`).join("");
}
