// Ten years of weekly play beside one: searching the chronicle, opening the journal, and importing an export.
import assert from "node:assert/strict";
import { asterism } from "../contenders/asterism.mjs";
import { interleave, median, printTable, target } from "../support/figures.mjs";
import { millisecondsFor } from "../support/load.mjs";
import { exportOf, importInto, played, RARE_LINE, settled } from "../support/years.mjs";

const PLAYER = 1;

const SEARCHES = {
  "a word said once": [{ search: "abbey" }, ({ events }) => events[0].words === RARE_LINE],
  "a word never said": [{ search: "dragonfly" }, ({ events }) => events.length === 0],
  "a common word": [{ search: "ferryman" }, ({ events }) => events.length > 0],
  "two letters": [{ search: "qx" }, ({ events }) => events.length === 0],
  "common words that never meet": [{ search: "ferryman goblin" }, ({ events }) => events.length === 0],
};

/** Each is `[query, whether an answer is right]`. */
const questionsFor = ({ casters }) => ({
  "a page of the chronicle": [{ type: "chronicle" }, ({ events }) => events.length > 0],
  ...Object.fromEntries(
    Object.entries(SEARCHES).map(([name, [fields, isRight]]) => [
      `search: ${name}`,
      [{ type: "chronicle", ...fields }, isRight],
    ]),
  ),
  "open the journal": [{ type: "journal", character: casters[0].id }, ({ entries }) => entries.length > 0],
});

function timeQuestions(campaigns, rounds) {
  const trials = Object.entries(campaigns).flatMap(([age, campaign]) =>
    Object.entries(questionsFor(campaign)).map(([name, [query, isRight]]) => [
      `${age}: ${name}`,
      () => millisecondsFor(async () => assert(isRight(await campaign.query(query, PLAYER)), name)),
    ]),
  );
  return interleave(rounds, Object.fromEntries(trials));
}

async function timeImport(campaign) {
  const file = await exportOf(campaign);
  const server = await asterism.start();
  const took = await millisecondsFor(() => importInto(server, file));
  await server.stop();
  return { took, megabytes: file.length / 1e6 };
}

export async function decade({ commandsInYear, rounds }) {
  const server = await asterism.start();
  const [young, old] = await Promise.all([1, 10].map((years) => played(server, years * commandsInYear)));
  // As a browser does when it opens the table.
  for (const campaign of [young, old]) await campaign.query({ type: "chronicle" });
  await settled(server);
  const results = await timeQuestions({ young, old }, Math.min(rounds, 5));
  const imports = [await timeImport(young), await timeImport(old)];
  await server.stop();

  const row = (name, [first, tenth]) => ({ "": name, "one year": first, "ten years": tenth });
  const mediansOf = (name) =>
    ["young", "old"].map((age) => median(results.map((round) => round[`${age}: ${name}`])));
  printTable(`An old campaign, at ${commandsInYear} commands a year: ms`, [
    ...Object.keys(questionsFor(old)).map((name) => row(name, mediansOf(name))),
    row(
      "import its export",
      imports.map(({ took }) => took),
    ),
    row(
      "(MB in that export)",
      imports.map(({ megabytes }) => megabytes),
    ),
  ]);
  const ratios = (one, other) => results.map((round) => round[one] / round[other]);
  return [
    ...Object.keys(SEARCHES).map((name) =>
      target(
        `searching ten years for ${name}, in pages`,
        ratios(`old: search: ${name}`, "old: a page of the chronicle"),
        { atMost: 3 },
      ),
    ),
    target(
      "opening the journal, times the first year's",
      ratios("old: open the journal", "young: open the journal"),
      {
        atMost: 2,
      },
    ),
  ];
}
