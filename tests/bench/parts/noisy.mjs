// One player's commands and queries, while another seat at the same table does its worst. The limits are on.
import assert from "node:assert/strict";
import { fork } from "node:child_process";
import { once } from "node:events";
import { setPriority } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { asterism } from "../contenders/asterism.mjs";
import { DM } from "../contenders/evening.mjs";
import { interleave, median, medianRows, percentile, printTable, target } from "../support/figures.mjs";
import { millisecondsFor } from "../support/load.mjs";
import { NOISES, script } from "../support/noise.mjs";
import { Socket, startsWith } from "../support/socket.mjs";
import { played, restarted, settled } from "../support/years.mjs";

const [NOISY, CALM] = [1, 2];
/** Within the rate limit, and out of step with the server's timers. */
const pause = () => sleep(35 + 50 * Math.random());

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
  const [commands, queries] = [[], []];
  let refused = 0;
  for (const end = performance.now() + seconds * 1000; performance.now() < end; await pause()) {
    commands.push(await millisecondsFor(() => calm.send({ type: "dice.roll", dice: "d6", secret: true })));
    const ask = () => campaign.query({ type: "view" }, CALM).catch(() => refused++);
    queries.push(await millisecondsFor(ask));
  }
  calm.close();
  const [command, query] = [median(commands), median(queries)];
  return { command, query, commandP90: percentile(commands, 90), queryP90: percentile(queries, 90), refused };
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
      "command p50": "command",
      "command p90": "commandP90",
      "query p50": "query",
      "query p90": "queryP90",
      "queries refused": "refused",
    }),
  );
  return noises.flatMap((noise) =>
    ["command", "query"].map((kind) =>
      target(
        `a ${kind} beside a flood of ${noise}, times a quiet one`,
        results.map((round) => round[noise][kind] / round.nothing[kind]),
        { atMost: 3 },
      ),
    ),
  );
}
