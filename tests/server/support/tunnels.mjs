// A PATH that holds only stand-ins for the tunnel programs, so that no test can start a real one.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Server, scratchFolder } from "./server.mjs";
import { eventually } from "./wait.mjs";

const program = fileURLToPath(new URL("tunnel_program.mjs", import.meta.url));

/** What each prints on its way to an address, other addresses included. */
export const greetings = {
  cloudflared: (host) => [
    "INF Quick tunnels are subject to the terms at https://www.cloudflare.com/website-terms/",
    "INF Requesting new quick Tunnel on trycloudflare.com...",
    `INF |  https://${host}   |`,
    "INF Registered tunnel connection connIndex=0 location=ams01 protocol=quic",
  ],
  tailscale: (host) => ["Available on the internet:", "", `https://${host}/`, "|-- proxy http://127.0.0.1:1"],
  ssh: (host) => [
    "To manage custom domains, go to https://admin.localhost.run/",
    `\u001b[1m${host} tunneled with tls termination, https://${host}\u001b[0m`,
  ],
};

export class StandIns {
  folder = scratchFolder();
  env = { PATH: this.folder };

  /** Installs a program, or changes what it does from its next start on. */
  plan(name, lines, { exits = false } = {}) {
    writeFileSync(join(this.folder, `${name}.json`), JSON.stringify({ lines, exits }));
    const script = `#!/bin/sh\nexec "${process.execPath}" "${program}" "${this.folder}" ${name} "$@"\n`;
    if (!existsSync(join(this.folder, name))) writeFileSync(join(this.folder, name), script, { mode: 0o755 });
    return this;
  }

  get runs() {
    const file = join(this.folder, "runs");
    return existsSync(file)
      ? readFileSync(file, "utf8")
          .split("\n")
          .slice(0, -1)
          .map((line) => JSON.parse(line))
      : [];
  }

  /** The nth start of any of them. It asks as a `Server` does, but through the tunnel. */
  async run(number = 1) {
    const run = await eventually(`start ${number} of the tunnel`, () => this.runs[number - 1]);
    const say = (line) => connect(run.voice, "127.0.0.1").end(`${line}\n`);
    return Object.assign(new Server(), { port: run.port, program: run, say });
  }
}
