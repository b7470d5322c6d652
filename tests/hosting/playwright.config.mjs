import { defineConfig } from "@playwright/test";
import browser from "../browser/playwright.config.mjs";

const { executablePath } = browser.projects[0].use.launchOptions;

export default defineConfig({
  ...browser,
  outputDir: "../../build/hosting-results",
  // One of them only waits out the long silence.
  workers: 2,
  projects: [
    { use: { launchOptions: { executablePath, args: ["--host-resolver-rules=MAP *.test 127.0.0.1"] } } },
  ],
});
