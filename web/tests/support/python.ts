/** The CPython side of the project, which the page's results are checked against. */

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Site } from "../../src/site";

export const ROOT = join(import.meta.dirname, "../../..");
export const PYTHON = join(ROOT, ".venv/bin/python");
export const site = JSON.parse(readFileSync(join(ROOT, "build/web/site.json"), "utf8")) as Site;

export function python(...words: string[]): string {
  return execFileSync(PYTHON, words, { cwd: ROOT, encoding: "utf8", maxBuffer: 1 << 26 });
}

export function stackwell(...words: string[]): string {
  return execFileSync(join(ROOT, ".venv/bin/stackwell"), words, { encoding: "utf8" });
}
