import { defineConfig } from "@playwright/test";
import browser from "../browser/playwright.config.mjs";

export default defineConfig({ ...browser, projects: browser.projects.slice(0, 1) });
