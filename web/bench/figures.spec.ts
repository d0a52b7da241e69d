/** The figures in docs/web.md. Each run fails if it misses its target. */

import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { expect, test } from "../tests/support/fixtures";

const VISITS = 5;
const PRESSES = 200;

function spread(values: number[], digits = 0): string {
  const sorted = values.toSorted((a, b) => a - b).map((value) => value.toFixed(digits));
  return `median ${sorted[sorted.length >> 1] ?? ""}, worst ${sorted.at(-1) ?? ""}`;
}

test("download", async ({ player, page, server }) => {
  await player.visit();
  await page.evaluate(() => navigator.serviceWorker.ready);
  const files = [...server.sent.values()];
  const plain = Buffer.concat(files).length;
  const gzipped = Buffer.concat(files.map((file) => gzipSync(file))).length;
  console.log(`First visit, bytes: ${plain}, or ${gzipped} from a host that compresses`);
  expect(plain).toBeLessThan(1_000_000);
});

test("start", async ({ browser, server }) => {
  const times: number[] = [];
  const work: number[] = [];
  for (let visit = 0; visit < VISITS; visit++) {
    const page = await browser.newPage(); // with empty caches
    await page.addInitScript(() => {
      new MutationObserver(() => performance.mark("status")).observe(document, {
        subtree: true,
        attributeFilter: ["data-status"],
      });
    });
    const tools = await page.context().newCDPSession(page);
    await tools.send("Performance.enable", { timeDomain: "threadTicks" });
    await page.goto(server.url);
    await page.locator("[data-status=playing]").waitFor();
    times.push(
      await page.evaluate(() => performance.getEntriesByName("status").at(-1)?.startTime ?? NaN),
    );
    const { metrics } = await tools.send("Performance.getMetrics");
    work.push(1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN));
    await page.close();
  }
  console.log(`From navigation to the title, ms: ${spread(times)}`);
  console.log(`Processor time of the page's main thread until then, ms: ${spread(work)}`);
  expect(Math.max(...times)).toBeLessThan(2000);
});

/** For each real key press: the time to handle it, and whether the very next frame differs. */
function watchPresses(): void {
  const canvas = document.querySelector("canvas") as HTMLCanvasElement;
  const presses: { ms: number; shown: boolean }[] = [];
  let [before, began] = ["", 0];
  const note = () => ([before, began] = [canvas.toDataURL(), performance.now()]);
  addEventListener("keydown", note, { capture: true });
  addEventListener("keydown", () => {
    const [ms, picture] = [performance.now() - began, before];
    requestAnimationFrame(() => presses.push({ ms, shown: canvas.toDataURL() !== picture }));
  });
  Object.assign(window, { presses });
}

for (const theme of ["Midnight", "Lanterns"]) {
  test(`response, ${theme}`, async ({ player, page }) => {
    await player.visit();
    await page.getByLabel("Theme").selectOption({ label: theme });
    await player.skip(1000);
    await player.startGame();
    await page.evaluate(watchPresses);
    for (let press = 1; press <= PRESSES; press++) {
      await page.keyboard.press(press % 2 ? "ArrowLeft" : "ArrowRight");
      await page.waitForFunction(`presses.length >= ${press}`);
      if (press % 40 === 0) await page.locator("#screen").evaluate(dropAPiece);
      await page.waitForTimeout(press % 40 ? 20 : 500);
    }
    const presses = await page.evaluate<{ ms: number; shown: boolean }[]>("presses");
    const shown = presses.filter((press) => press.shown).length;
    console.log(`${theme}: ${shown} of ${presses.length} shifts on screen by the next frame`);
    console.log(
      `${theme}: handling a shift, ms: ${spread(
        presses.map(({ ms }) => ms),
        1,
      )}`,
    );
    expect(shown).toBe(PRESSES);
  });
}

function dropAPiece(): void {
  window.stackwell.controls.hold("bench", ["key_hard_drop"]);
  window.stackwell.controls.release("bench");
}

/** Gives the page a clock of our own, and `play`, which runs frames of seeded random keys. */
function fastForward(): void {
  const KEYS = ["ArrowLeft", "ArrowRight", "KeyX", "KeyZ", "KeyA", "KeyC", "Space", "Enter"];
  const realFrame = requestAnimationFrame;
  let [now, seed, held] = [0, 1, ""];
  let next: FrameRequestCallback | null = null;
  const play = async (frames: number) => {
    window.requestAnimationFrame = (callback) => ((next = callback), 0);
    while (!next) await new Promise(realFrame);
    now ||= performance.now();
    performance.now = () => now;
    for (let frame = 0; frame < frames; frame++) {
      if (frame % 6 === 0) {
        dispatchEvent(new KeyboardEvent("keyup", { code: held }));
        held = KEYS[(seed = (seed * 48271) % 0x7fffffff) % KEYS.length] ?? "";
        dispatchEvent(new KeyboardEvent("keydown", { code: held }));
      }
      next((now += 1000 / 60));
    }
  };
  Object.assign(window, { play });
}

async function memory(page: Page) {
  const browser = await page.context().newCDPSession(page);
  await browser.send("HeapProfiler.collectGarbage");
  const script = (await browser.send("Runtime.getHeapUsage")).usedSize;
  const inside = await page.evaluate(() => {
    const { python } = window.stackwell.handheld.interpreter;
    const gc = python.pyimport("gc") as { collect(): void; mem_alloc(): number };
    gc.collect();
    const { HEAPU8 } = (python as unknown as { _module: { HEAPU8: Uint8Array } })._module;
    return { python: gc.mem_alloc(), wasm: HEAPU8.length };
  });
  return { script, ...inside };
}

test("an hour of play", async ({ player, page }) => {
  await player.visit();
  await player.startGame();
  await page.evaluate(fastForward);
  const samples = [];
  const replays = new Set<string | undefined>();
  for (let minute = 1; minute <= 60; minute++) {
    await page.evaluate("play(3600)");
    replays.add((await player.stored())["last.replay"]);
    if (minute % 10) continue;
    samples.push(await memory(page));
    console.log(`Minute ${minute}, bytes: ${JSON.stringify(samples.at(-1))}`);
  }
  expect(replays.size, "games were played throughout").toBeGreaterThan(50);
  const [first, ...later] = samples;
  for (const { script, python, wasm } of later) {
    expect(wasm).toBe(first?.wasm);
    // These vary with the screen that is open, and with the code that the browser has compiled.
    expect(python - (first?.python ?? 0)).toBeLessThan(100_000);
    expect(script - (first?.script ?? 0)).toBeLessThan(300_000);
  }
});
