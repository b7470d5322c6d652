import { setTimeout as sleep } from "node:timers/promises";
import { button } from "../browser/support/controls.mjs";
import { expect, rest, sitAsDm, test } from "./support/people.mjs";
import { nginx } from "./support/proxies.mjs";
import { behind, sharded } from "./support/sites.mjs";

/** A socket may idle for 60 s in nginx by default, and for 50 s in our HAProxy. */
const SILENCE_MS = 63_000;
const DEFAULT_TIMEOUT = { "proxy_read_timeout 5m;": "" };

test("a socket outlasts a silence longer than each proxy's idle timeout", async ({ scope, browse }) => {
  async function quietTable(site) {
    const dm = await browse();
    // As on a phone in a pocket, the page's own heartbeat stops. Only the server's pings are left.
    await dm.addInitScript(() => Object.assign(window, { setInterval() {} }));
    await sitAsDm(dm, site);
    await expect(button(dm, "All moves")).toBeVisible();
    return dm;
  }
  const tables = [
    await quietTable(await behind(scope, nginx, { changes: DEFAULT_TIMEOUT })),
    await quietTable(await sharded(scope)),
  ];
  const sockets = tables.map((dm) => dm.sockets.at(-1));
  const sent = [];
  for (const socket of sockets) socket.on("framesent", (frame) => sent.push(frame));

  await sleep(SILENCE_MS);
  expect(sent).toEqual([]);
  for (const dm of tables) await rest(dm);
  expect(sockets.map((socket) => socket.isClosed())).toEqual([false, false]);
});
