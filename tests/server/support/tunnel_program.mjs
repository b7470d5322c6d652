// Stands in for cloudflared, tailscale or ssh: it prints what its plan says, and forwards a loopback port to the
// one that its arguments name. It adds no header, as a bare `ssh -R` adds none.
import { appendFileSync, readFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";

const [folder, name, ...args] = process.argv.slice(2);
const { lines, exits } = JSON.parse(readFileSync(join(folder, `${name}.json`), "utf8"));
const target = Number(args.join(" ").match(/(?:127\.0\.0\.1:|funnel )(\d+)/)[1]);
const out = name === "cloudflared" ? process.stderr : process.stdout;

const listen = (take) =>
  new Promise((resolve) => {
    const server = createServer(take).listen(0, "127.0.0.1", () => resolve(server.address().port));
  });

const port = await listen((visitor) => {
  const origin = connect(target, "127.0.0.1");
  visitor.on("error", () => origin.destroy()).pipe(origin);
  origin.on("error", () => visitor.destroy()).pipe(visitor);
});
const voice = await listen((test) => test.on("data", (text) => out.write(text)));

// As cloudflared lingers.
process.on("SIGTERM", () => {});
appendFileSync(join(folder, "runs"), `${JSON.stringify({ pid: process.pid, args, target, port, voice })}\n`);
out.write(lines.map((line) => `${line}\r\n`).join(""), () => exits && process.exit(0));
