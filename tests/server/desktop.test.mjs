// The start with no arguments, as by a double click. A stand-in for xdg-open notes what would be opened.
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import test from "node:test";
import { stripVTControlCharacters } from "node:util";
import { binary, launch, scratchFolder } from "./support/server.mjs";
import { eventually } from "./support/wait.mjs";
import { stopSignal, underWine, wineAppData } from "./support/wine.mjs";

class Desktop {
  home = scratchFolder();
  data = underWine ? join(wineAppData, "Asterism") : join(this.home, ".local/share/asterism");
  #log = join(this.home, "opened");

  constructor(t) {
    this.t = t;
    rmSync(this.data, { recursive: true, force: true });
    writeFileSync(this.#log, "");
    writeFileSync(join(this.home, "xdg-open"), `#!/bin/sh\nprintf '%s\\n' "$1" >>'${this.#log}'\n`, {
      mode: 0o755,
    });
  }

  doubleClick(more) {
    const env = {
      HOME: this.home,
      // Wine finds its server there, and would start another that keeps our pipes open.
      ...(underWine ? {} : { TMPDIR: this.home }),
      XDG_DATA_HOME: "",
      PATH: `${this.home}:${process.env.PATH}`,
    };
    const launched = launch([], { env: { ...env, ...more } });
    this.t.after(() => end(launched, "SIGKILL"));
    return launched;
  }

  /** Waits until so many things have been opened, and gives them. */
  async opened(count) {
    const lines = () => readFileSync(this.#log, "utf8").split("\n").slice(0, -1);
    await eventually(`${count} to be opened`, () => lines().length >= count);
    return lines();
  }
}

async function end(launched, signal) {
  launched.child.kill(signal);
  return (await launched.ended).status;
}

/** As the browser that was given this link would. */
async function createCampaign(link) {
  const [url, key] = link.split("#host=");
  const headers = { authorization: `Bearer ${key}`, "content-type": "application/json" };
  return (await fetch(`${url}api/campaigns`, { method: "POST", headers, body: '{"name":"Fen"}' })).status;
}

test("it serves from the user's own folder, opens the browser as the host, and stops cleanly", async (t) => {
  const desktop = new Desktop(t);
  const first = desktop.doubleClick();
  const [link] = await desktop.opened(1);
  assert.match(link, /^http:\/\/127\.0\.0\.1:\d+\/#host=\w+$/);
  assert.equal(await createCampaign(link), 201);
  assert(existsSync(join(desktop.data, "asterism.db")));
  assert.equal(await end(first, stopSignal("SIGTERM")), 0);
  assert(first.stdout.includes(link));
  assert.equal(first.stderr, "");
});

test("it takes another port if the usual one is busy", async (t) => {
  // If this fails, another program has the port, which does as well.
  const squatter = createServer().listen(8080, "127.0.0.1");
  await once(squatter, "listening").catch(() => {});
  t.after(() => squatter.close());
  const desktop = new Desktop(t);
  desktop.doubleClick();
  const [link] = await desktop.opened(1);
  assert.notEqual(new URL(link).port, "8080");
  assert.equal(await createCampaign(link), 201);
});

test("of two starts at once, one serves and the other opens it, even after a crash", async (t) => {
  const desktop = new Desktop(t);
  const anyPort = { ASTERISM_LISTEN: "127.0.0.1:0" };
  const crashed = desktop.doubleClick(anyPort);
  await desktop.opened(1);
  await end(crashed, "SIGKILL");

  const both = [desktop.doubleClick(anyPort), desktop.doubleClick(anyPort)];
  const [, link, again] = await desktop.opened(3);
  assert.equal(again, link);
  const second = await Promise.race(both.map(({ ended }) => ended));
  assert.deepEqual([second.status, second.stdout], [0, `Asterism is running already: ${link}\n`]);
  assert.equal(await createCampaign(link), 201);
});

test("with no terminal to show an error in, it opens the error as a file", { skip: underWine }, async (t) => {
  const desktop = new Desktop(t);
  writeFileSync(join(desktop.home, ".local"), "");
  assert.equal((await desktop.doubleClick().ended).status, 1);
  const [file] = await desktop.opened(1);
  assert.match(readFileSync(file, "utf8"), /cannot write to the data folder .*\.local\/share\/asterism/);
});

test("in a terminal, an error stays until Enter is pressed", async (t) => {
  const options = { program: "script", env: { ASTERISM_SHARD: "!", ASTERISM_DATA: scratchFolder() } };
  const terminal = launch(["--quiet", "--return", "--command", `'${binary}'`, "/dev/null"], options);
  t.after(() => end(terminal, "SIGKILL"));
  await eventually("the prompt", () => /--shard.*Enter/s.test(stripVTControlCharacters(terminal.stdout)));
  assert(!terminal.done);
  terminal.child.stdin.write("\r");
  assert.equal((await terminal.ended).status, 1);
});
