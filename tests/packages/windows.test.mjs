// A tunnel's program under Windows, which cannot start the scripts that stand in for it elsewhere.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { root, Server, scratchFolder } from "../server/support/server.mjs";
import { eventually } from "../server/support/wait.mjs";

const folder = scratchFolder();
const source = join(root, "tests/packages/cloudflared.c");
execFileSync("x86_64-w64-mingw32-gcc-posix", [source, "-o", join(folder, "cloudflared.exe")]);

for (const signal of ["SIGTERM", "SIGKILL"]) {
  test(`a tunnel is started and heard, and does not outlive the server (${signal})`, async (t) => {
    const signOfLife = join(folder, signal);
    const env = { WINEPATH: `Z:${folder.replaceAll("/", "\\")}`, STAND_IN: signOfLife };
    const server = await Server.start(t, { flags: ["--share", "cloudflared"], env });
    await eventually("its address", () =>
      server.stdout.includes("https://quiet-salt-marsh.trycloudflare.com/"),
    );
    assert.match(readFileSync(signOfLife, "utf8"), /^tunnel\n.*--url\nhttp:\/\/127\.0\.0\.1:\d+\n$/s);
    await server.stop(signal);
    await eventually("its end", () => !existsSync(signOfLife));
  });
}
