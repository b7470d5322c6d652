// The group's own card images.
import assert from "node:assert/strict";
import test from "node:test";
import { Campaign } from "./support/campaign.mjs";
import { jpeg, losslessWebp, png, webp } from "./support/images.mjs";
import { Server } from "./support/server.mjs";

const server = await Server.start(test);

test("an image is served as what it is, whatever it was called, and survives a restart", async () => {
  const campaign = await Campaign.create(server);
  const ada = await campaign.join("Ada");
  const images = [
    ["fool", png(700, 1200), "image/png"],
    ["sun", jpeg, "image/jpeg"],
    ["moon", webp, "image/webp"],
    ["star", losslessWebp, "image/webp"],
  ];
  const headers = { "content-type": "text/html" };
  await Promise.all(images.map(([card, body]) => campaign.dm.ask("PUT", `art/${card}`, { body, headers })));
  await server.restart();
  assert.deepEqual(
    (await ada.ask("GET", "art")).cards.map(({ card }) => card),
    ["fool", "star", "moon", "sun"],
  );
  for (const [card, image, type] of images) {
    const served = await ada.http("GET", `art/${card}`);
    assert(served.bytes.equals(image));
    assert.equal(served.headers["content-type"], type);
    assert.match(served.headers["content-security-policy"], /sandbox/);
  }
});

test("a change is announced, and only the current version is cached for good", async () => {
  const { dm } = await Campaign.create(server);
  const client = await dm.connect();
  const change = (method, body) =>
    Promise.all([client.next(({ type }) => type === "art"), dm.ask(method, "art/fool", { body })]);
  await change("PUT", png(4, 4));
  const [{ version }] = (await dm.ask("GET", "art")).cards;
  const listed = { type: "art", cards: [{ card: "fool", version }] };
  const newcomer = await dm.connect();
  await newcomer.catchUp();
  assert.deepEqual([client.frames.at(-1), newcomer.frames[1]], [listed, listed]);
  const caching = async () => (await dm.http("GET", `art/fool?v=${version}`)).headers["cache-control"];
  assert.match(await caching(), /^private.*immutable/);
  await change("PUT", png(4, 4));
  assert.equal(await caching(), "no-store");
  await change("DELETE");
  assert.deepEqual(await dm.ask("GET", "art"), { cards: [] });
  assert.equal((await dm.http("GET", "art/fool")).status, 404);
});

test("anything but a whole raster image of a sane size is refused", async () => {
  const { dm } = await Campaign.create(server);
  for (const [body, status] of [
    ['<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>', 400],
    ["", 400],
    [png(40, 40).subarray(0, 500), 400],
    [jpeg.subarray(0, jpeg.length - 2), 400],
    [webp.subarray(0, webp.length - 2), 400],
    [Buffer.from("\x89PNG\r\n\x1a\n<html>IEND", "latin1"), 400],
    [png(5000, 1), 413],
  ]) {
    assert.equal((await dm.http("PUT", "art/fool", { body })).status, status);
  }
  assert.equal((await dm.http("PUT", "art/joker", { body: png(1, 1) })).status, 404);
  assert.deepEqual(await dm.ask("GET", "art"), { cards: [] });
});
