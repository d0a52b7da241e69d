/** Someone at the installer's dialog, with a stand-in Pico plugged in. */

import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures";
import { Pico } from "./pico";

export const BOARD = "sprig"; // its small screen makes for the least to copy
export const INSTALL = "Connect and install";
export const OWNERS = {
  "main.py": "print('busy')\nwhile True:\n    pass\n",
  "main_before_stackwell.py": "print('an earlier one')\n",
  "lib/sensor.py": "RANGE = 4\n",
  "stackwell-data/records.sav": "best",
  "stackwell-themes/my-neon.theme": "mine",
};

export async function plugIn(page: Page, files: Record<string, string> = OWNERS): Promise<Pico> {
  const pico = new Pico(test.info().outputPath("flash.bin"), files);
  await pico.plugInto(page);
  return pico;
}

export async function openInstaller(page: Page, board = BOARD): Promise<void> {
  await page.getByRole("button", { name: "Install on a handheld" }).click();
  await page.locator("#install-board").selectOption(board);
}

/** Press a job's button and then each answer, and wait for its outcome. */
export async function run(page: Page, buttons: string[], outcome: string | RegExp): Promise<void> {
  for (const name of buttons) await page.getByRole("button", { name, exact: true }).click();
  const status = page.locator("#install-status");
  await expect(status).toHaveClass(/news|problem/, { timeout: test.info().timeout });
  await expect(status).toContainText(outcome);
  await expect(page.locator("#install")).toBeEnabled();
}
