import { defineConfig } from "@playwright/test";

/** Long, so that a loaded machine fails nothing; a passing test never waits this long. */
const PATIENCE = Number(process.env.PATIENCE_MS ?? 30_000);

export default defineConfig({
  testDir: ".",
  testMatch: "*.spec.mjs",
  outputDir: "../../test-results",
  reporter: "list",
  forbidOnly: true,
  workers: 2,
  timeout: 600_000,
  expect: { timeout: PATIENCE },
  use: { actionTimeout: PATIENCE },
  projects: [
    {
      name: "chromium",
      use: {
        launchOptions: {
          executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium-headless-shell",
          // Browsers trust localhost as if it were HTTPS. Under this name a test meets a LAN's plain HTTP.
          // No name outside this machine resolves.
          args: [
            "--host-resolver-rules=MAP laptop.local 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
            "--no-proxy-server",
            "--font-render-hinting=none",
          ],
        },
      },
    },
    {
      // Debian's own Firefox, driven over WebDriver BiDi, plays the main flow.
      name: "firefox",
      testMatch: "end-to-end.spec.mjs",
      use: {
        browserName: "firefox",
        channel: "moz-firefox",
        launchOptions: { executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr" },
      },
    },
  ],
});
