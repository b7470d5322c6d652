import { defineConfig } from "@playwright/test";
import browser from "../browser/playwright.config.mjs";

export default defineConfig({
  ...browser,
  workers: 1,
  projects: browser.projects.filter(({ name }) => name === "chromium"),
});
