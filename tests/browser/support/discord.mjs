// A stand-in for Discord's webhooks on loopback, written from its API documentation: the limits, the errors, and
// the 429. The browser finds it under Discord's name, over TLS, so the page's policy and CORS are met as they are.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:https";
import { test as base } from "./table.mjs";

const ID = "123456789012345678";
export const TOKEN = "stand-in_Token-0123456789";
export const ADDRESS = `https://discord.com/api/webhooks/${ID}/${TOKEN}`;

const error = (status, code, message) => [status, { code, message }];

class Discord {
  constructor() {
    this.reset();
  }

  reset() {
    /** `{content, flags, pings, attachments, files}` for each message in the channel. */
    this.messages = [];
    /** The status of each answer. */
    this.answers = [];
    this.deleted = false;
    this.down = false;
    /** Seconds for which the next request, and any during them, is told to wait. */
    this.limitNext = 0;
    this.limitedUntil = 0;
  }

  get lines() {
    return this.messages.flatMap(({ content }) => content.split("\n"));
  }

  async execute(request, body) {
    if (this.down) return error(502, 0, "502: Bad Gateway");
    const [, id, token] = /^\/api\/v10\/webhooks\/(\d+)\/([^/?]+)/.exec(request.url) ?? [];
    if (id !== ID || this.deleted) return error(404, 10015, "Unknown Webhook");
    if (token !== TOKEN) return error(401, 50027, "Invalid Webhook Token");
    if (this.limitNext) this.limitedUntil = Date.now() + this.limitNext * 1000;
    this.limitNext = 0;
    const wait = (this.limitedUntil - Date.now()) / 1000;
    if (wait > 0) return [429, { message: "You are being rate limited.", retry_after: wait, global: false }];

    const form = await new Response(body, {
      headers: { "content-type": request.headers["content-type"] },
    }).formData();
    const { content = "", allowed_mentions, flags, attachments = [] } = JSON.parse(form.get("payload_json"));
    const files = attachments.map(({ id }) => form.get(`files[${id}]`));
    if (!content.trim() && files.length === 0) return error(400, 50006, "Cannot send an empty message");
    if (
      [...content].length > 2000 ||
      files.includes(null) ||
      attachments.some(({ description = "" }) => description.length > 1024)
    )
      return error(400, 50035, "Invalid Form Body");
    const pings = allowed_mentions?.parse?.length !== 0;
    const pictures = await Promise.all(files.map(async (file) => Buffer.from(await file.arrayBuffer())));
    this.messages.push({ content, flags, pings, attachments, files: pictures });
    return request.url.includes("wait=true") ? [200, { id: String(this.messages.length), content }] : [204];
  }

  async answer(request, response) {
    const [status, body] = await this.execute(request, Buffer.concat(await request.toArray()));
    this.answers.push(status);
    response.writeHead(status, {
      "content-type": "application/json",
      "access-control-allow-origin": request.headers.origin,
    });
    response.end(JSON.stringify(body));
  }
}

const SELF_SIGNED =
  "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=stand-in -keyout - -out -";

export const test = base.extend({
  standIn: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const pem = execFileSync("openssl", SELF_SIGNED.split(" "), { stdio: "pipe" });
      const discord = new Discord();
      const server = createServer({ key: pem, cert: pem }, (...exchange) => discord.answer(...exchange));
      await once(server.listen(0, "127.0.0.1"), "listening");
      await use({ discord, port: server.address().port });
      server.closeAllConnections();
      server.close();
    },
    { scope: "worker" },
  ],

  browser: [
    async ({ playwright, launchOptions, standIn }, use) => {
      const rule = `--host-resolver-rules=MAP discord.com 127.0.0.1:${standIn.port},`;
      const args = launchOptions.args.map((arg) => arg.replace("--host-resolver-rules=", rule));
      const browser = await playwright.chromium.launch({
        ...launchOptions,
        args: [...args, "--ignore-certificate-errors"],
      });
      await use(browser);
      await browser.close();
    },
    { scope: "worker" },
  ],

  discord: async ({ standIn: { discord } }, use) => {
    discord.reset();
    await use(discord);
  },
});
