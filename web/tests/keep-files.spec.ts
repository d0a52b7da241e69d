/** A board's files, from before a one-file image erases them until they are back. */

import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { expect, test } from "./support/fixtures";
import { BOARD, INSTALL, openInstaller, OWNERS, plugIn, run } from "./support/installer";
import { built, encoded } from "./support/pico";

const PICO_W = { machine: "Raspberry Pi Pico W with RP2040", heap: 205_440 };
const FILES = { ...OWNERS, "boot.py": "import network\n", "logs/it's é.txt": "x".repeat(40_000) };
const PUT_BACK = "Put my files back";

// As if `make images` had been run.
test.beforeEach(({ server }) => {
  const { read } = server;
  const images = 'images:{RP2040:"images/game-rp2040.uf2",RP2350:"images/game-rp2350.uf2"}';
  server.read = async (path) => {
    const content = await read(path);
    if (!path.startsWith("assets/index") || !path.endsWith(".js")) return content;
    return Buffer.from(String(content).replaceAll(/"?images"?:\{[^{}]*\}(?=\})/g, images));
  };
});

test("a Pico W's files come through its change of firmware", async ({ player, page }) => {
  const pico = await plugIn(page, { ...FILES, "lib/stackwell/old/gone.mpy": "" });
  pico.options = PICO_W;
  await player.visit();
  await openInstaller(page);
  await expect(page.locator("#images a")).toHaveCount(0);
  await run(page, [INSTALL, "Cancel"], "Cancelled");
  expect(pico.said).not.toContain("<bootloader>");

  const download = page.waitForEvent("download");
  await run(page, [INSTALL, "Save my files and go on"], "Copy the image below");
  await expect(page.locator("#images a")).toHaveText(["game-rp2040.uf2"]);
  expect(pico.said).toContain("<bootloader>");
  const zip = unzipSync(readFileSync(await (await download).path()));
  for (const [path, text] of Object.entries(FILES))
    expect(Buffer.from(zip[path] ?? []).toString()).toBe(text);
  await run(page, [PUT_BACK], "still has its old firmware");

  const game = built(BOARD);
  pico.format(game);
  await player.visit();
  await openInstaller(page);
  pico.options = { serial: "another" };
  await run(page, [PUT_BACK], "from another board");
  pico.options = { unplug_after: "sensor.py" };
  await run(page, [PUT_BACK], "The board was lost");
  pico.options = {};
  await run(page, [INSTALL, "Put them back"], /Your files are back.*Already up to date/);
  const { "main.py": main, "boot.py": boot, ...others } = encoded(FILES);
  const renamed = { "main_before_stackwell_2.py": main, "boot_before_stackwell.py": boot };
  expect(pico.files()).toEqual({ ...game, ...others, ...renamed });
  await expect(page.getByRole("button", { name: PUT_BACK })).toBeHidden();
});

test("the images wait until the board is saved, or said to be new", async ({ player, page }) => {
  const pico = await plugIn(page);
  pico.options = { machine: "Raspberry Pi Pico2 with RP2350" };
  await player.visit();
  await openInstaller(page);
  await run(page, ["Save the board's files first"], "Its 5 files are checked");
  await expect(page.locator("#images a")).toHaveText(["game-rp2350.uf2"]);
  await player.visit();
  await openInstaller(page);
  await page.getByRole("button", { name: "nothing to keep" }).click();
  await expect(page.locator("#images a")).toHaveText(["game-rp2040.uf2", "game-rp2350.uf2"]);
});
