import { writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { BOARD, INSTALL, openInstaller, OWNERS, plugIn, run } from "./support/installer";
import { built, encoded, Pico } from "./support/pico";
import { site } from "./support/python";

const LEFT_OVER = { "lib/stackwell/old/gone.mpy": "", "stackwell.part": "half" };
const owners = encoded(OWNERS);

const install = (page: Page, outcome: string | RegExp) => run(page, [INSTALL], outcome);

function afterFlash(files: Record<string, string>): Record<string, string> {
  const pico = new Pico(test.info().outputPath("other.bin"), files);
  pico.run("flash", "--board", BOARD);
  return pico.files();
}

test("it leaves just what `stackwell flash` does", async ({ player, page }) => {
  const pico = await plugIn(page, { ...OWNERS, ...LEFT_OVER });
  await player.visit();
  await openInstaller(page);
  await install(page, /kept as main_before_stackwell_2\.py.*Installed and verified/);
  const files = pico.files();
  expect(files).toEqual(afterFlash({ ...OWNERS, ...LEFT_OVER }));
  expect(files["main_before_stackwell_2.py"]).toBe(owners["main.py"]);
  expect(files["stackwell-data/records.sav"]).toBe(btoa("best"));
  await install(page, "Already up to date");
});

test("a pulled cable loses nothing, and a second try finishes", async ({ player, page }) => {
  const pico = await plugIn(page);
  pico.options = { unplug_after: 60_000 };
  await player.visit();
  await openInstaller(page);
  await install(page, /kept as main_before_stackwell_2\.py.*The board was lost/);
  const { "main.py": main, ...others } = owners;
  expect(pico.files()).toMatchObject({ ...others, "main_before_stackwell_2.py": main });
  expect(pico.files()).not.toHaveProperty(["main.py"]);
  pico.options = {};
  await install(page, /kept as main_before_stackwell_2\.py.*Installed and verified/);
  expect(pico.files()).toEqual(afterFlash(OWNERS));
});

test("it stops a main.py that swallows Ctrl-C", async ({ player, page }) => {
  const main =
    "import time\nprint('busy')\nwhile True:\n try:\n  time.sleep(5)\n except:\n  time.sleep(1)\n";
  const pico = await plugIn(page, { "main.py": main });
  await player.visit();
  await openInstaller(page);
  await install(page, "Installed and verified");
  expect(pico.files()["main_before_stackwell.py"]).toBe(btoa(main));
});

test("it offers the board that is installed, and asks before a change @firefox", async ({
  player,
  page,
}) => {
  const [pico, other] = [await plugIn(page), site.boards[0]];
  const before = built(other.id);
  pico.format(before);
  await player.visit();
  await openInstaller(page);
  await run(page, [INSTALL, "Cancel"], "Cancelled");
  await run(page, [INSTALL, `Install for ${other.name}`], `Already up to date for ${other.name}`);
  await expect(page.locator("#install-board")).toHaveValue(other.id);
  expect(pico.files()).toEqual(before);

  const mine = test.info().outputPath(`${BOARD}.py`);
  writeFileSync(mine, `from stackwell_boards.${BOARD} import *\nMADCTL = 0x68\n`);
  pico.format(built(mine));
  await page.locator("#install-board").selectOption(BOARD);
  await page.getByRole("button", { name: INSTALL }).click();
  await expect(page.locator("#install-status")).toContainText("a board file of your own");
  await run(page, ["Change it to Hack Club Sprig"], "Installed and verified");
  expect(pico.files()).toEqual(built(BOARD));
});

test("a Thumby Color keeps its menu, whichever board was chosen", async ({ player, page }) => {
  const makers = { "main.py": "print('menu')\n", "Games/Other/main.py": "print('other')\n" };
  const pico = await plugIn(page, makers);
  await player.visit();
  await openInstaller(page, "thumby_color");
  await install(page, "runs the game from its maker's menu");
  pico.options = { machine: "Thumby Color with RP2350" };
  await page.locator("#install-board").selectOption(BOARD);
  await run(page, [INSTALL, "Install for TinyCircuits Thumby Color"], "Choose it among the games");
  expect(pico.files()).toEqual({ ...encoded(makers), ...built("thumby_color") });
});

test("firmware that cannot run the game is refused, untouched", async ({ player, page }) => {
  const pico = await plugIn(page);
  await player.visit();
  await openInstaller(page);
  const cases = {
    "runs circuitpython": { name: "circuitpython" },
    "needs an RP2040": { platform: "esp32" },
    "cannot run Arm code": { mpy: (11 << 10) | 774 },
    "newer .mpy format": { mpy: 4871 },
  };
  for (const [message, identity] of Object.entries(cases)) {
    pico.options = identity;
    await install(page, message);
  }
  pico.options = { machine: "Raspberry Pi Pico 2 W with RP2350" };
  await page.locator("#install-board").selectOption("picosystem");
  await install(page, "Pico 2 W firmware takes GP23");
  expect(pico.files()).toEqual(owners);
});

test("a file that arrives wrong is caught, and main.py is not written", async ({
  player,
  page,
}) => {
  const pico = await plugIn(page, {});
  await player.visit();
  await page.evaluate(() => {
    const { subtle } = crypto;
    const digest = subtle.digest.bind(subtle);
    const seen = new Set<number>();
    // Right as each file is downloaded, and wrong as it is sent.
    subtle.digest = (name, data) => {
      const again = seen.has(data.byteLength);
      seen.add(data.byteLength);
      return digest(name, again ? new Uint8Array(1) : data);
    };
  });
  await openInstaller(page);
  await install(page, "reads back wrong");
  expect(pico.files()).not.toHaveProperty(["main.py"]);
});

test("without Web Serial it says so, and gives the other ways @firefox", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => void Reflect.deleteProperty(Navigator.prototype, "serial"));
  await player.visit();
  await openInstaller(page);
  await expect(page.getByText("This browser has no Web Serial")).toBeVisible();
  await expect(page.getByText(`make flash BOARD=${BOARD}`)).toBeVisible();
  await expect(page.getByRole("button", { name: "Connect and install" })).toBeHidden();
  await expect(page.getByText(`stackwell flash --board ${BOARD}`)).toContainText(".venv\\Scripts");
  for (const image of Object.values(site.boards.find(({ id }) => id === BOARD)?.images ?? {})) {
    await expect(page.locator(`#images a[href="${image}"]`)).toBeVisible();
    expect((await page.request.get(`${player.url}${image}`)).ok()).toBe(true);
  }
});

test("a browser that will not give a port is not blamed on the cable", async ({ player, page }) => {
  await page.addInitScript(() => {
    const requestPort = () => Promise.reject(new DOMException("Denied", "SecurityError"));
    Object.defineProperty(navigator, "serial", { value: { requestPort } });
  });
  await player.visit();
  await openInstaller(page);
  await install(page, "The browser did not allow");
});

test.describe(() => {
  test.use({ userAgent: "Mozilla/5.0 (Linux; Android 10; K) Chrome/140.0.0.0 Mobile" });
  test("Android's serial ports, which are Bluetooth's, are not offered", async ({
    player,
    page,
  }) => {
    await player.visit();
    await openInstaller(page);
    await expect(page.getByText("Android cannot reach a handheld by USB")).toBeVisible();
    await expect(page.getByRole("button", { name: INSTALL })).toBeHidden();
  });
});

test("it installs on the official firmware, past a watchdog", async ({ player, page }) => {
  test.skip(!process.env.EMULATOR, "takes minutes: set EMULATOR=1, after `make firmware`");
  test.setTimeout(1_500_000);
  const files = {
    ...OWNERS,
    "main.py": "import machine\ndog = machine.WDT(timeout=2000)\nwhile True:\n    dog.feed()\n",
  };
  const pico = await plugIn(page, files);
  pico.emulated = true;
  await player.visit();
  await openInstaller(page);
  await install(page, "Installed and verified");
  expect(pico.files()).toEqual(afterFlash(files));
});
