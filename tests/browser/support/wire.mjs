// Pages whose sockets pass through the test.
import { expect } from "./table.mjs";

/**
 * Opens a seat's page. The last of its `wires` is its socket, which goes dead in a direction once `up` or
 * `down` is false. `sleep()` leaves it deaf, and `wake()` cuts the socket, as a phone finds it cut, and waits for the next.
 * Give the page a `rewrite` to change what it is sent.
 */
export async function sitOnWire(table, seat, device, prepare = () => {}) {
  const page = await table.browse(device);
  await prepare(page);
  page.wires = [];
  await page.routeWebSocket(/\/ws/, (socket) => {
    const wire = { up: true, down: true, socket, welcomed: false };
    const server = socket.connectToServer();
    socket.onMessage((message) => wire.up && server.send(message));
    server.onMessage((message) => {
      if (!wire.down) return;
      socket.send(page.rewrite?.(message) ?? message);
      wire.welcomed = true;
    });
    page.wires.push(wire);
  });
  await page.goto(`${table.server.url}c/${table.campaign.id}/#key=${seat.key}`);
  await expect(page.getByRole("navigation")).toBeVisible();
  return Object.assign(page, {
    seat,
    character: seat.character,
    sleep() {
      page.wires.at(-1).down = false;
    },
    async wake() {
      const dead = page.wires.at(-1);
      if (dead.down) return;
      await dead.socket.close({ code: 1011 });
      await expect.poll(() => page.wires.at(-1).welcomed && page.wires.at(-1).down).toBe(true);
    },
  });
}
