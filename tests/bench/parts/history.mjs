// An old campaign: opening it, playing in it, and what its export does to a table nearby.
import { finished } from "node:stream/promises";
import { asterism, Campaign } from "../contenders/asterism.mjs";
import { interleave, median, medianRows, printTable, target } from "../support/figures.mjs";
import { bounded, load, loadUntil, millisecondsFor, playCommands, shutDown } from "../support/load.mjs";
import { bodyOf } from "../support/program.mjs";

async function aged(server, events) {
  const campaign = await asterism.open(server);
  while (campaign.events < events) await bounded(campaign.play());
  return campaign;
}

/** From connecting to the DM's welcome, on a server that has just started and opened one other campaign. */
async function opening(server, campaigns, { rounds }, signal) {
  const other = await asterism.open(server);
  other.close();
  const open = async (campaign) => {
    // So that the log runs on past its snapshot, and further than it does at a real table's pace.
    await campaign.connect();
    if (campaign !== campaigns.new) await playCommands(campaign, 37);
    await shutDown(server, [campaign], signal);
    await server.start();
    await other.connect(1);
    const took = await millisecondsFor(() => campaign.connect(1));
    for (const table of [campaign, other]) table.close();
    return { took, bytes: campaign.welcomeBytes };
  };
  const trials = Object.entries(campaigns).map(([name, campaign]) => [name, () => open(campaign)]);
  return interleave(3 * rounds, Object.fromEntries(trials));
}

async function commandCosts(server, old, { youngEvents, rounds }) {
  const cost = (campaign) => {
    const last = campaign.commands + youngEvents / 2;
    return loadUntil([campaign], () => campaign.commands >= last);
  };
  const results = await interleave(rounds, {
    young: async () => {
      const young = await aged(server, youngEvents);
      return cost(young).finally(() => young.close());
    },
    old: () => cost(old),
  });
  return medianRows(results, { "CPU µs a command": "cpu", "p50 ms": "p50", "p99 ms": "p99" });
}

async function neighbours(server, old, { rounds, seconds }) {
  const quiet = await asterism.open(server);
  const [one, other] = [await new Campaign(server).found(), await new Campaign(server).found()];
  const lists = [
    await bodyOf(await one.api("GET", "spell-list")),
    await bodyOf(await other.api("GET", "spell-list")),
  ];
  const drained = async (response) => finished((await response).resume());
  const during = async (chore) => {
    let over = false;
    const played = loadUntil([quiet], () => over);
    const durations = [];
    for (const end = performance.now() + (seconds * 1000) / 3; performance.now() < end; ) {
      durations.push(await millisecondsFor(chore));
    }
    over = true;
    return { ...(await played), chore: median(durations) };
  };

  const results = await interleave(Math.min(rounds, 3), {
    nothing: async () => ({ ...(await load([quiet], seconds / 3)), chore: 0 }),
    "imports a full list": () =>
      during(() => drained(one.api("PUT", "spell-list", { type: "text/csv", body: lists.reverse()[0] }))),
    "exports the old campaign": () => during(() => drained(old.api("GET", "export"))),
  });
  quiet.close();
  return medianRows(results, {
    "p50 ms": "p50",
    "p99 ms": "p99",
    "worst ms": "worst",
    "ms for that": "chore",
  });
}

export async function history(plan) {
  const server = await asterism.start();
  const campaigns = {
    new: await aged(server, 0),
    young: await aged(server, plan.youngEvents),
    old: await aged(server, plan.oldEvents),
  };
  const ages = `young is ${plan.youngEvents} events, old ${plan.oldEvents}`;
  printTable(`A command at a lone table: ${ages}`, await commandCosts(server, campaigns.old, plan));
  printTable("A quiet table, while someone else", await neighbours(server, campaigns.old, plan));

  for (const campaign of Object.values(campaigns)) campaign.close();
  const targets = [];
  for (const [after, signal] of Object.entries({ "a stop": "SIGTERM", "a crash": "SIGKILL" })) {
    const results = await opening(server, campaigns, plan, signal);
    printTable(
      `Opening after ${after}: ${ages}`,
      medianRows(results, { ms: "took", "welcome bytes": "bytes" }),
    );
    const ratios = results.map((round) => round.old.took / round.new.took);
    targets.push(target(`opening an old campaign after ${after}, times a new one`, ratios, { atMost: 2 }));
  }
  await server.stop();
  return targets;
}
