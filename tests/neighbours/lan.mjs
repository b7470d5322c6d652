// Browsers trust loopback as if it were HTTPS. Under another name, a test meets a LAN's plain HTTP.
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { pipeline } from "node:stream/promises";

const NO_PASSWORD = Buffer.of(5, 0);
const CONNECTED = Buffer.of(5, 0, 0, 1, 0, 0, 0, 0, 0, 0);

/** Starts a SOCKS 5 proxy on which every name leads to one port of loopback, and gives its address. */
export async function lanTo(port) {
  async function relay(browser) {
    browser.on("error", () => {});
    for (const answer of [NO_PASSWORD, CONNECTED]) {
      await once(browser, "data");
      browser.write(answer);
    }
    await pipeline(browser, connect(port, "127.0.0.1"), browser);
  }
  const proxy = createServer((browser) => relay(browser).catch(() => browser.destroy()));
  await once(proxy.listen(0, "127.0.0.1").unref(), "listening");
  return `socks5://127.0.0.1:${proxy.address().port}`;
}
