import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: ".",
  testMatch: "*.spec.mjs",
  outputDir: "../../test-results",
  reporter: "list",
  forbidOnly: true,
  workers: 1,
  // Long, so that a loaded machine fails nothing; a passing test never waits this long.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  use: { actionTimeout: 30_000 },
  projects: [
    {
      name: "chromium",
      use: {
        launchOptions: {
          executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
          // Browsers trust localhost as if it were HTTPS. Under this name a test meets a LAN's plain HTTP.
          args: ["--host-resolver-rules=MAP laptop.local 127.0.0.1"],
        },
      },
    },
  ],
});
