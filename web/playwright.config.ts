import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

/** The browser that the variable names, or the first of these programs on the PATH. */
function browser(variable: string, ...programs: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = programs.flatMap((program) => folders.map((folder) => join(folder, program)));
  return process.env[variable] ?? paths.find((path) => existsSync(path));
}

const chromium = browser("CHROMIUM", "chromium");
if (!chromium) throw new Error("Install Chromium, or name it (or Chrome) in $CHROMIUM");
const firefox = browser("FIREFOX", "firefox-esr", "firefox");

export const IN_CHROMIUM = {
  name: "chromium",
  use: { launchOptions: { executablePath: chromium, args: ["--disable-gpu"] } },
};

/**
 * A stock Firefox, driven by WebDriver BiDi. It runs the tests that are tagged for it.
 * Playwright is held at 1.64: later ones send a command that Firefox ESR 153 does not know.
 */
function inFirefox(executablePath: string) {
  const use = { browserName: "firefox", channel: "moz-firefox" } as const;
  return { name: "firefox", grep: /@firefox/, use: { ...use, launchOptions: { executablePath } } };
}

export default defineConfig({
  testDir: "tests",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  workers: 1,
  reporter: "list",
  use: { viewport: { width: 1440, height: 800 } },
  projects: firefox ? [IN_CHROMIUM, inFirefox(firefox)] : [IN_CHROMIUM],
});
