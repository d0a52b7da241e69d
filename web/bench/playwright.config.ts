import { defineConfig } from "@playwright/test";
import tests, { IN_CHROMIUM } from "../playwright.config";

export default defineConfig({
  ...tests,
  projects: [IN_CHROMIUM],
  testDir: ".",
  timeout: 3_600_000,
});
