// One seat's excess costs that seat, and no other. The benchmark's `noisy` part has the timings.
import assert from "node:assert/strict";
import { connect } from "node:net";
import test from "node:test";
import { Campaign } from "./support/campaign.mjs";
import { chatty, upTo } from "./support/database.mjs";
import { Server } from "./support/server.mjs";
import { eventually } from "./support/wait.mjs";
import { underWine } from "./support/wine.mjs";

const server = await Server.start(test);
const unlimited = await Server.start(test, { flags: ["--rate-limit", "0"] });

/** A campaign in which a recap is real work. */
const long = await chatty(unlimited, 450);

/** Sends a query on a connection of its own, and resolves once it is on its way. */
function beginQuery({ campaign, key }, query) {
  const body = JSON.stringify(query);
  const head = `Host: localhost\r\nAuthorization: Bearer ${key}\r\nContent-Length: ${body.length}`;
  const socket = connect(campaign.server.port, "127.0.0.1");
  socket.status = new Promise((resolve) =>
    socket.once("data", (data) => resolve(Number(String(data).split(" ")[1]))),
  );
  return new Promise((resolve) =>
    socket.write(`POST ${campaign.api("query")} HTTP/1.1\r\n${head}\r\n\r\n${body}`, () => resolve(socket)),
  );
}

/** The server meets all that `send` sends at one moment, however fast or slow either side is. */
async function atOnce({ pid }, send) {
  process.kill(pid, "SIGSTOP");
  return send().finally(() => process.kill(pid, "SIGCONT"));
}

test("another seat's query does not wait behind a flood of them", { skip: underWine }, async () => {
  const tv = await long.watch("TV");
  const answered = [];
  const sockets = await atOnce(unlimited, async () => {
    const begun = [];
    for (const seat of [...Array(40).fill(tv), long.dm]) {
      begun.push(await beginQuery(seat, { type: "recap" }));
      begun.at(-1).status.then(() => answered.push(seat));
    }
    return begun;
  });
  assert.deepEqual(new Set(await Promise.all(sockets.map(({ status }) => status))), new Set([200]));
  for (const socket of sockets) socket.destroy();
  assert(answered.indexOf(long.dm) < 39);
});

test("queries whose sender has gone are dropped", { skip: underWine }, async () => {
  const tv = await long.watch("Gone");
  const sockets = await atOnce(unlimited, () =>
    // Closing only its own half, so that it can hear what became of each.
    Promise.all(upTo(40).map(async () => (await beginQuery(tv, { type: "recap" })).end())),
  );
  const statuses = await Promise.all(sockets.map(({ status }) => status));
  assert.deepEqual(new Set(statuses), new Set([200, 429]));
});

test("another seat's command does not wait behind a flood of them", { skip: underWine }, async () => {
  const campaign = await Campaign.create(server);
  const [ada, bo] = await Promise.all(
    ["Ada", "Bo"].map(async (name) => (await campaign.join(name)).connect()),
  );
  const answers = await atOnce(server, async () => [
    ...upTo(50).map(() => ada.do("chat.say", { text: "more" })),
    bo.do("chat.say", { text: "enough" }),
  ]);
  await Promise.all(answers);
  await ada.catchUp();
  assert(ada.events.findIndex(({ words }) => words === "enough") < 40);
});

test("resending one command is held to the rate, and is never answered with an error", async (t) => {
  const slow = await Server.start(t, { flags: ["--rate-limit", "10"] });
  const campaign = await Campaign.create(slow);
  const ada = await (await campaign.join("Ada")).connect();
  const began = performance.now();
  const answers = await Promise.all(upTo(36).map(() => ada.send("chat.say", { id: "once", text: "hi" })));
  assert(performance.now() - began >= 500, "six are past the burst of thirty");
  assert.deepEqual(
    answers.map(({ duplicate }) => duplicate === true),
    upTo(36).map((number) => number > 0),
  );
});

test("a seat has at most 20 sockets, and another seat has its own", async () => {
  const campaign = await Campaign.create(server);
  const ada = await campaign.join("Ada");
  const sockets = await Promise.all(upTo(20).map(() => ada.connect()));
  await assert.rejects(ada.connect(), /4429/);
  await campaign.dm.connect();
  await sockets[0].close();
  await eventually("room", () => ada.connect().catch(() => false));
});
