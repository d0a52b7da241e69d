/** The page with the fullest saves that a player is likely to have. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../tests/support/fixtures";
import { python, site } from "../tests/support/python";
import { figure } from "./figure";

const WRITE_SAVES = `
import pathlib, sys
from bench.host.inputs import write_full_saves
for seed in 1, 2:
    write_full_saves(pathlib.Path(sys.argv[1], str(seed)), seed)`;

function filesIn(root: string): Record<string, Uint8Array> {
  const folder = join(root, site.saves.folder);
  return Object.fromEntries(readdirSync(folder).map((it) => [it, readFileSync(join(folder, it))]));
}

test("full saves", async ({ player, page }) => {
  const folder = test.info().outputPath();
  python("-c", WRITE_SAVES, folder);
  await player.visit();
  for (const [seed, into] of ["an empty browser", "other full saves"].entries()) {
    const files = filesIn(join(folder, String(seed + 1)));
    const before = (await player.stored())["records.sav"];
    const began = performance.now();
    await player.drop(files);
    await page.waitForFunction(
      (before) =>
        localStorage.getItem("stackwell/saves/records.sav") !== (before ?? null) &&
        window.stackwell.status === "playing",
      before,
    );
    figure(`Merge of full saves into ${into}, ms`, 2000, performance.now() - began);
    expect(Object.keys(await player.stored()).length).toBeGreaterThan(150);
  }
  const began = performance.now();
  await page.reload();
  await page.waitForFunction(() => document.querySelector("[data-status=playing]"));
  figure("From a reload to the title, with those saves, ms", 2000, performance.now() - began);
});
