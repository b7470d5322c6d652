// The WebSocket itself, below the messages: pings, fragments, faults and the ways that it ends.
import assert from "node:assert/strict";
import { once } from "node:events";
import { request } from "node:http";
import test, { describe, it } from "node:test";
import { Campaign } from "./support/campaign.mjs";
import { Client } from "./support/client.mjs";
import { Server } from "./support/server.mjs";
import { eventually, within } from "./support/wait.mjs";

const server = await Server.start(test);

/** A DM, and a player whose socket is under test. `options` are those of `ws`. */
async function seated(options) {
  const campaign = await Campaign.create(server);
  const [dm, { id, key }] = [await campaign.dm.connect(), await campaign.join("Ada")];
  const ada = await Client.seated(server, campaign.id, { key }, options);
  await dm.catchUp();
  const isOnline = () => dm.frames.findLast(({ type }) => type === "presence").online.includes(id);
  assert(isOnline());
  return { dm, ada, hasLeft: () => eventually("Ada to leave", () => !isOnline()) };
}

describe("a socket", { concurrency: true }, () => {
  it("answers a ping amid a message's fragments", async () => {
    const { ada } = await seated();
    const answer = ada.next(({ re }) => re === "split");
    const bytes = Buffer.from('{"type":"chat.say","id":"split","text":"é"}');
    ada.socket.send(bytes.subarray(0, -3), { binary: false, fin: false });
    ada.socket.ping("still there?");
    assert.equal(String((await within("a pong", once(ada.socket, "pong")))[0]), "still there?");
    ada.socket.send(bytes.subarray(-3));
    assert.equal((await answer).events[0].words, "é");
  });

  it("answers a close with its code", async () => {
    const { ada, hasLeft } = await seated();
    ada.socket.close(4000, "good night");
    assert.equal(await ada.closed(), 4000);
    await hasLeft();
  });

  for (const [fault, code, bytes, options] of [
    ["text that is not UTF-8", 1007, Buffer.from([0xff]), { binary: false }],
    ["a frame without a mask", 1002, '{"type":"ping"}', { mask: false }],
    ["a megabyte, while it is still coming", 1009, "x".repeat(1 << 20), {}],
  ]) {
    it(`closes with ${code} for ${fault}, and takes nothing after it`, async () => {
      const { dm, ada, hasLeft } = await seated();
      ada.socket.send(bytes, options);
      ada.socket.send('{"type":"chat.say","id":"late","text":"too late"}');
      assert.equal(await ada.closed(), code);
      await hasLeft();
      assert.doesNotMatch(JSON.stringify(dm.frames), /too late/);
    });
  }

  it("is let go if it never answers our close", async () => {
    const { ada, hasLeft } = await seated();
    ada.socket.pause();
    ada.socket.send(Buffer.from([0xff]), { binary: false });
    await hasLeft();
  });

  it("is dropped if it answers no ping, while one that does stays", async () => {
    const { dm, ada, hasLeft } = await seated({ autoPong: false });
    await within("a ping", once(ada.socket, "ping"));
    assert.equal(await ada.closed(), 1006);
    await hasLeft();
    await dm.do("chat.say", { text: "still here" });
  });

  it("is not opened for a version of the protocol that we do not speak", async () => {
    const headers = {
      connection: "upgrade",
      upgrade: "websocket",
      "sec-websocket-key": "AAAAAAAAAAAAAAAAAAAAAA==",
      "sec-websocket-version": "8",
    };
    const asked = request(`http://127.0.0.1:${server.port}/c/s1-any/ws`, { headers }).end();
    const [response] = await within("an answer", once(asked, "response"));
    assert.deepEqual([response.resume().statusCode, response.headers["sec-websocket-version"]], [426, "13"]);
  });
});
