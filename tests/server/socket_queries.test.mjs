import assert from "node:assert/strict";
import test from "node:test";
import { Server } from "./support/server.mjs";
import { setTable } from "./support/table.mjs";

const server = await Server.start(test, { flags: ["--rate-limit", "0"] });

let asked = 0;
function ask({ client }, query) {
  const id = `"${asked++}`;
  return client.exchange({ type: "query", id, query }, ({ re }) => re === id);
}

test("a query on a socket gets each seat the answer or the refusal that HTTP does", async () => {
  const { dm, ada, bo, tv } = await setTable(server);
  await ada.client.do("chat.say", { text: "psst", to: dm.id });
  const queries = [
    { type: "view" },
    { type: "chronicle" },
    { type: "chronicle", as: "public" },
    { type: "view", as: dm.id },
    { type: "hints", character: ada.character },
    { type: "list.spell", name: "Light" },
  ];
  for (const seat of [dm, ada, bo, tv]) {
    for (const body of queries) {
      const { status, json } = await seat.http("POST", "query", { body });
      const { answer, error } = await ask(seat, body);
      assert.deepEqual([answer, error], status === 200 ? [json, undefined] : [undefined, json]);
    }
  }
  for (const malformed of [undefined, 1, { type: "nonsense" }, { type: "view", stray: 1 }])
    assert.equal((await ask(tv, malformed)).error.code, "bad_request");
});

test("a long answer is left to HTTP, and a burst of queries is answered whole", async () => {
  const { ada } = await setTable(server);
  for (let line = 0; line < 12; line++) await ada.client.do("chat.say", { text: "語".repeat(2000) });
  assert.equal((await ask(ada, { type: "chronicle" })).error.code, "too_large");
  assert((await ada.query("chronicle")).events.length >= 12);
  const burst = await Promise.all(Array.from({ length: 150 }, () => ask(ada, { type: "lore" })));
  assert(burst.every(({ answer }) => answer));
});
