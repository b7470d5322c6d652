// One player's commands and queries, while another seat at the same table does its worst. The limits are on.
import assert from "node:assert/strict";
import { fork } from "node:child_process";
import { once } from "node:events";
import { setPriority } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { asterism } from "../contenders/asterism.mjs";
import { DM } from "../contenders/evening.mjs";
import { interleave, median, medianRows, printTable, target } from "../support/figures.mjs";
import { millisecondsFor } from "../support/load.mjs";
import { NOISES, script } from "../support/noise.mjs";
import { Socket, startsWith } from "../support/socket.mjs";
import { played, restarted, settled } from "../support/years.mjs";

const [NOISY, CALM] = [1, 2];
/** Within the rate limit, and out of step with the server's timers. */
const pause = () => sleep(10 + 20 * Math.random());

/** A socket whose `send` resolves when its command has been applied. */
async function sit(campaign, seat) {
  let answered;
  const next = () =>
    new Promise((resolve) => {
      answered = resolve;
    });
  const socket = new Socket(campaign.server.port, `/c/${campaign.id}/ws`, (bytes) => {
    if (startsWith(bytes, '{"type":"error"')) throw new Error(`Refused: ${bytes}`);
    if (startsWith(bytes, '{"type":"welcome"') || startsWith(bytes, '{"type":"update","re"')) answered();
  });
  const exchange = (message) => {
    socket.send(JSON.stringify(message));
    return next();
  };
  await socket.opened;
  await exchange({ type: "hello", protocol: 1, key: campaign.keyOf(seat) });
  return {
    send: (command) => exchange({ id: crypto.randomUUID(), ...command }),
    close: () => socket.close(),
  };
}

async function measure(campaign, seconds) {
  const calm = await sit(campaign, CALM);
  const waits = { command: [], view: [], chronicle: [] };
  let refused = 0;
  for (const end = performance.now() + seconds * 1000; performance.now() < end; ) {
    waits.command.push(
      await millisecondsFor(() => calm.send({ type: "dice.roll", dice: "d6", secret: true })),
    );
    for (const type of ["view", "chronicle"]) {
      await pause();
      waits[type].push(await millisecondsFor(() => campaign.query({ type }, CALM).catch(() => refused++)));
    }
    await pause();
  }
  calm.close();
  const medians = Object.entries(waits).map(([kind, times]) => [kind, median(times)]);
  return { ...Object.fromEntries(medians), worst: Math.max(...Object.values(waits).flat()), refused };
}

export async function noisy({ commandsInYear, rounds, seconds }) {
  let server = await asterism.start();
  const campaign = await played(server, commandsInYear);
  const dm = await sit(campaign, DM);
  await dm.send({ type: "settings.update", settings: { aces: "blackjack" } });
  dm.close();

  // A new server each time, so that each noise starts with all that its limits allow in a burst.
  const beside = async (noise) => {
    server = await restarted(server, [campaign], { rateLimit: 20 });
    await campaign.query({ type: "chronicle" });
    await settled(server);
    if (!noise) return measure(campaign, seconds);
    const seat = {
      port: server.port,
      campaign: campaign.id,
      key: campaign.keyOf(NOISY),
      character: campaign.casters[0].id,
    };
    const child = fork(script, [noise, JSON.stringify(seat)]);
    setPriority(child.pid, 19);
    await once(child, "message");
    const result = await measure(campaign, seconds);
    assert.equal(child.exitCode, null, "the noise stopped by itself");
    child.kill("SIGKILL");
    await once(child, "exit");
    return result;
  };
  const noises = Object.keys(NOISES);
  const trials = [["nothing", () => beside()], ...noises.map((noise) => [noise, () => beside(noise)])];
  const results = await interleave(Math.min(rounds, 3), Object.fromEntries(trials));
  await server.stop();

  printTable(
    "A player's wait in ms, while another seat floods",
    medianRows(results, {
      "a command": "command",
      "a view": "view",
      "a page of the chronicle": "chronicle",
      "the worst of all": "worst",
      "queries refused": "refused",
    }),
  );
  return noises.flatMap((noise) =>
    ["command", "view", "chronicle"].map((kind) =>
      target(
        `a ${kind} beside a flood of ${noise}, times a quiet one`,
        results.map((round) => round[noise][kind] / round.nothing[kind]),
        { atMost: 3 },
      ),
    ),
  );
}
