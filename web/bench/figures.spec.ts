/** The figures in docs/host-performance.md. Each run fails if it misses its target. */

import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { expect, test } from "../tests/support/fixtures";
import { figure, quantile } from "./figure";

const VISITS = 5;
const PRESSES = 200;
const FRAME_MS = 16.6;

test("download", async ({ player, page, server }) => {
  await player.visit();
  await page.evaluate(() => navigator.serviceWorker.ready);
  const files = [...server.sent.values()];
  const plain = Buffer.concat(files).length;
  const gzipped = Buffer.concat(files.map((file) => gzipSync(file))).length;
  figure("First visit, MB", 1, plain / 1e6);
  figure("  the same from a host that compresses", 0.8, gzipped / 1e6);
});

test("start", async ({ browser, server }) => {
  const times: number[] = [];
  for (let visit = 0; visit < VISITS; visit++) {
    const page = await browser.newPage(); // with empty caches
    await page.addInitScript(() => {
      new MutationObserver(() => performance.mark("status")).observe(document, {
        subtree: true,
        attributeFilter: ["data-status"],
      });
    });
    await page.goto(server.url);
    await page.locator("[data-status=playing]").waitFor();
    times.push(
      await page.evaluate(() => performance.getEntriesByName("status").at(-1)?.startTime ?? NaN),
    );
    await page.close();
  }
  figure("From navigation to the title, median, ms", 1500, quantile(times, 0.5));
  figure("  the same, worst", 2000, quantile(times, 1));
});

/** For each real key press: the time to handle it, and whether the very next frame differs. */
function watchPresses(): void {
  const canvas = document.querySelector("canvas") as HTMLCanvasElement;
  const presses: { ms: number; shown: boolean }[] = [];
  const nextFrame = requestAnimationFrame; // before `watchFrames`, which is not to time this
  let [before, began] = ["", 0];
  const note = () => ([before, began] = [canvas.toDataURL(), performance.now()]);
  addEventListener("keydown", note, { capture: true });
  addEventListener("keydown", () => {
    const [ms, picture] = [performance.now() - began, before];
    nextFrame(() => presses.push({ ms, shown: canvas.toDataURL() !== picture }));
  });
  Object.assign(window, { presses });
}

/** The time of each of the page's own frames, which is all that it does between presses. */
function watchFrames(): void {
  const [realFrame, frames] = [requestAnimationFrame, [] as number[]];
  const timed = (callback: FrameRequestCallback) => (now: number) => {
    const began = performance.now();
    callback(now);
    frames.push(performance.now() - began);
  };
  Object.assign(window, { frameTimes: frames });
  window.requestAnimationFrame = (callback) => realFrame(timed(callback));
}

for (const theme of ["Midnight", "Lanterns"]) {
  test(`response, ${theme}`, async ({ player, page }) => {
    await player.visit();
    await page.getByLabel("Theme").selectOption({ label: theme });
    await player.skip(1000);
    await player.startGame();
    await page.evaluate(watchPresses);
    await page.evaluate(watchFrames);
    for (let press = 1; press <= PRESSES; press++) {
      await page.keyboard.press(press % 2 ? "ArrowLeft" : "ArrowRight");
      await page.waitForFunction(`presses.length >= ${press}`, null, { polling: 5 });
      if (press % 40 === 0) await page.locator("#screen").evaluate(dropAPiece);
      await page.waitForTimeout(press % 40 ? 20 : 500);
    }
    const presses = await page.evaluate<{ ms: number; shown: boolean }[]>("presses");
    const frames = await page.evaluate<number[]>("frameTimes");
    const [late, handling] = [presses.filter((it) => !it.shown), presses.map((it) => it.ms)];
    figure(`${theme}: shifts not on screen by the next frame`, 0, late.length);
    figure("  handling a shift, median, ms", 4, quantile(handling, 0.5));
    figure("  a frame, median, ms", 2, quantile(frames, 0.5));
    figure("  a frame, 99th percentile, ms", FRAME_MS, quantile(frames, 0.99));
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
  const samples: Awaited<ReturnType<typeof memory>>[] = [];
  const replays = new Set<string | undefined>();
  for (let minute = 1; minute <= 60; minute++) {
    await page.evaluate("play(3600)");
    replays.add((await player.stored())["last.replay"]);
    if (minute % 10 === 0) samples.push(await memory(page));
  }
  expect(replays.size, "games were played throughout").toBeGreaterThan(50);
  const growth = (kind: keyof (typeof samples)[0]) =>
    (Math.max(...samples.map((it) => it[kind])) - (samples[0]?.[kind] ?? NaN)) / 1000;
  figure("Growth from minute 10 to minute 60: WebAssembly memory, KB", 0, growth("wasm"));
  // These vary with the screen that is open, and with the code that the browser has compiled.
  figure("  Python's heap, KB", 100, growth("python"));
  figure("  JavaScript's heap, KB", 300, growth("script"));
});
