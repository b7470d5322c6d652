// One seat doing its worst, until it is killed. A process of its own, so that it does not slow the measuring.
import { Agent, request } from "node:http";
import { fileURLToPath } from "node:url";
import { Socket, startsWith } from "./socket.mjs";

const IN_FLIGHT = 100;
const agent = new Agent({ keepAlive: true });

function keepAsking({ port, campaign, key }, query) {
  const headers = { authorization: `Bearer ${key}`, "content-type": "application/json" };
  const options = {
    host: "127.0.0.1",
    port,
    agent,
    method: "POST",
    path: `/c/${campaign}/api/query`,
    headers,
  };
  const ask = () =>
    request(options, (response) => {
      if (![200, 429].includes(response.statusCode)) throw new Error(`${query.type}: ${response.statusCode}`);
      response.resume().on("end", ask);
    }).end(JSON.stringify(query));
  for (let count = 0; count < IN_FLIGHT; count++) ask();
}

function keepSending({ port, campaign, key }, sockets, command) {
  let sent = 0;
  const hear = (bytes, socket) => {
    const isAnswer = startsWith(bytes, '{"type":"update","re"') || startsWith(bytes, '{"type":"error"');
    const more = startsWith(bytes, '{"type":"welcome"') ? IN_FLIGHT : Number(isAnswer);
    for (let count = 0; count < more; count++)
      socket.send(JSON.stringify({ id: `${process.pid}-${sent++}`, ...command }));
  };
  for (let count = 0; count < sockets; count++) {
    new Socket(port, `/c/${campaign}/ws`, hear).opened.then((socket) =>
      socket.send(JSON.stringify({ type: "hello", protocol: 1, key })),
    );
  }
}

const subject = { focus: "hermit", fulcrum: "strength", suit: "wands" };
const roll = { type: "dice.roll", dice: "d20", secret: true };

export const NOISES = {
  searches: (seat) => keepAsking(seat, { type: "chronicle", search: "ferryman goblin" }),
  recaps: (seat) => keepAsking(seat, { type: "recap" }),
  odds: (seat) => {
    const test = (_, count) => ({
      character: seat.character,
      attribute: "dex",
      modifier: (count % 41) - 20,
      edge: "advantage",
    });
    keepAsking(seat, { type: "test.odds", tests: Array.from({ length: 100 }, test) });
  },
  resends: (seat) => keepSending(seat, 10, { ...roll, id: "again" }),
  commands: (seat) => keepSending(seat, 10, roll),
  "long notes": (seat) =>
    keepSending(seat, 1, {
      type: "journal.note",
      character: seat.character,
      subject,
      guess: "",
      note: "語".repeat(10_000),
    }),
};

export const script = fileURLToPath(import.meta.url);
if (process.argv[1] === script) {
  NOISES[process.argv[2]](JSON.parse(process.argv[3]));
  process.on("disconnect", () => process.exit()).send("begun");
}
