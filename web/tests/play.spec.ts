import { readFileSync, writeFileSync } from "node:fs";
import { expect, GAME, test } from "./support/fixtures";
import { python, site, stackwell } from "./support/python";

test("it opens from a sub-folder, loads nothing from elsewhere, and is under 1 MB", async ({
  player,
  page,
  server,
}) => {
  const requested: string[] = [];
  page.context().on("request", (request) => requested.push(request.url()));
  await player.visit();
  await page.evaluate(() => navigator.serviceWorker.ready);
  const isOwn = (url: string) => url.startsWith(server.url) || url.startsWith("blob:");
  expect(requested.filter((url) => !isOwn(url))).toEqual([]);
  expect(Buffer.concat([...server.sent.values()]).length).toBeLessThan(1_000_000);
});

test("every board's title is the simulator's, pixel for pixel @firefox", async ({
  player,
  page,
}, info) => {
  test.slow();
  python("-m", "web.tests.support.titles", info.outputPath());
  await player.visit();
  for (const { id } of site.boards) {
    const path = info.outputPath(`${id}.png`);
    await player.chooseBoard(id);
    await player.skip(1000);
    const differing = await page.evaluate(
      async (png) => {
        const screen = document.querySelector("canvas") as HTMLCanvasElement;
        const blob = await (await fetch(`data:image/png;base64,${png}`)).blob();
        const expected = await createImageBitmap(blob);
        const [ours = [], theirs = []] = [screen, expected].map((source) => {
          const context = new OffscreenCanvas(source.width, source.height).getContext("2d");
          context?.drawImage(source, 0, 0);
          return context?.getImageData(0, 0, source.width, source.height).data ?? [];
        });
        if (!ours.length || ours.length !== theirs.length) return -1;
        return [...ours].filter((value, i) => value !== theirs[i]).length;
      },
      readFileSync(path, "base64"),
    );
    expect(differing, id).toBe(0);
  }
});

test("a game played on the keys replays to the same end on CPython @firefox", async ({
  player,
}, info) => {
  await player.visit();
  await player.startGame();
  await player.press("KeyC", "ArrowLeft", "KeyX", "Space", "ArrowRight", "KeyZ", "KeyA", "Space");
  await player.topOut();
  const path = info.outputPath("last.replay");
  writeFileSync(path, (await player.stored())["last.replay"] ?? "", "base64");
  // The command fails unless it reaches the score and the state that the page wrote in the file.
  const end = JSON.parse(stackwell("replay", "--json", path)) as Record<string, unknown>;
  expect(end).toMatchObject({ over: true, hold: expect.stringMatching(/^[IJLOSTZ]$/) });
  expect(end.pieces).toBeGreaterThan(8);
});

test("the game runs by itself, on the page's clock @firefox", async ({ player }) => {
  await player.visit();
  await player.startGame();
  const before = await player.picture();
  await expect.poll(async () => (await player.picture()) !== before).toBe(true);
});

test("a hidden tab pauses @firefox", async ({ player }) => {
  await player.visit();
  await player.startGame();
  await player.press("Space");
  expect(await player.stored()).not.toHaveProperty([GAME]);
  await player.setHidden(true);
  await player.expectPaused();
});

test("each theme can be chosen and played, and the choice is kept @firefox", async ({
  player,
  page,
}) => {
  await player.visit();
  const titles = new Set<string>();
  for (const { name } of site.themes) {
    await page.getByLabel("Theme").selectOption({ label: name });
    await player.skip(1500);
    titles.add(await player.picture());
  }
  expect(titles.size).toBe(site.themes.length);
  await page.getByLabel("Theme").selectOption("lanterns");
  await player.startGame();
  await player.press("Space");
  await player.visit();
  await expect(page.getByLabel("Theme")).toHaveValue("lanterns");
});

test("the board is kept, and changing it keeps the game", async ({ player, page }) => {
  await player.visit();
  await player.startGame();
  await player.press("Space");
  await player.chooseBoard("sprig");
  expect(await player.stored()).toHaveProperty([GAME]);
  await player.visit();
  await expect(page.locator("#screen")).toHaveAttribute("width", "160");
});

test("there is sound, until it is switched off", async ({ player, page }) => {
  await page.addInitScript(() => {
    // Everything on its way to the loudspeaker passes through a gain.
    // eslint-disable-next-line @typescript-eslint/unbound-method -- applied below
    const connect = AudioNode.prototype.connect as (to: AudioNode) => AudioNode;
    GainNode.prototype.connect = function (this: GainNode, to: AudioNode) {
      const meter = new AnalyserNode(this.context, { fftSize: 8192 });
      Object.assign(window, { meter });
      connect.call(this, meter);
      return connect.call(this, to);
    } as AudioNode["connect"];
  });
  const peak = () =>
    page.evaluate(() => {
      const samples = new Float32Array(8192);
      (window as { meter?: AnalyserNode }).meter?.getFloatTimeDomainData(samples);
      return Math.max(...samples);
    });
  await player.visit();
  await player.startGame();
  await expect.poll(peak, { intervals: [50] }).toBeGreaterThan(0.01);
  await page.getByRole("button", { name: "Sound" }).click();
  await player.skip(1000);
  await player.startGame();
  for (let i = 0; i < 5; i++) {
    await page.waitForTimeout(400);
    await player.press("ArrowLeft");
    expect(await peak()).toBeLessThan(1e-4);
  }
});

test.describe(() => {
  test.use({ deviceScaleFactor: 1.25 });

  test("pixels are whole, in a window and in full screen", async ({ player, page }) => {
    const scale = async () => {
      const box = await page.locator("#screen").boundingBox();
      return ((box?.height ?? 0) * 1.25) / 240;
    };
    await player.visit();
    await expect(page.locator("#screen")).toHaveCSS("image-rendering", "pixelated");
    expect(await scale()).toBeCloseTo(3);
    await page.getByRole("button", { name: "Full screen" }).click();
    await expect.poll(scale).toBeCloseTo(4);
    expect(await player.buttonsOf("KeyZ")).toEqual(["key_rotate_left"]);
  });
});

test("a crash shows its screen, and a key restarts", async ({ player, page }) => {
  await player.visit();
  await page.evaluate(() =>
    window.stackwell.handheld.interpreter.python.runPython(
      "from stackwell_fw.loop import Loop\nLoop.step = lambda self: 1 // 0",
    ),
  );
  await player.expectStatus("crashed");
  expect(atob((await player.stored())["crash.txt"] ?? "")).toContain("ZeroDivisionError");
  player.errors.length = 0;
  await expect(async () => {
    await page.keyboard.press("Enter");
    expect(await page.evaluate(() => window.stackwell.status)).toBe("playing");
  }).toPass();
});

test("Exit switches it off, and Enter on again @firefox", async ({ player }) => {
  await player.visit();
  await player.press("ArrowUp", "Enter");
  await player.expectStatus("off");
  await player.press("Enter");
  await player.expectStatus("playing");
});

test("every module of the firmware loads, and the link finds no cable", async ({
  player,
  page,
}) => {
  const script = `
import os
UNWIRED = ("i2s_speaker", "picocalc", "polled_buttons", "stick")  # the page has only pins
def load(folder):
    for name in os.listdir("/lib/" + folder):
        if "." not in name:
            load(folder + "/" + name)
        elif name.endswith(".mpy") and name[:-4] not in ("__init__",) + UNWIRED:
            __import__(folder.replace("/", ".") + "." + name[:-4])
load("stackwell")
load("stackwell_fw")
from stackwell_fw.app import shell
assert shell.hardware.open_carriers() == []
`;
  await player.visit();
  await page.evaluate(
    (code) => window.stackwell.handheld.interpreter.python.runPython(code),
    script,
  );
});
