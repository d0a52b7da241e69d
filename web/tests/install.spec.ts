import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { Pico } from "./support/pico";
import { site } from "./support/python";

const BOARD = "sprig"; // its small screen makes for the least to copy
const OWNERS = {
  "main.py": "print('busy')\nwhile True:\n    pass\n",
  "main_before_stackwell.py": "print('an earlier one')\n",
  "lib/sensor.py": "RANGE = 4\n",
  "stackwell-data/records.sav": "best",
  "stackwell-themes/my-neon.theme": "mine",
};
const LEFT_OVER = { "lib/stackwell/old/gone.mpy": "", "stackwell.part": "half" };
const encoded = Object.fromEntries(Object.entries(OWNERS).map(([k, text]) => [k, btoa(text)]));

async function plugIn(page: Page, files: Record<string, string> = OWNERS): Promise<Pico> {
  const pico = new Pico(test.info().outputPath("flash.bin"), files);
  await pico.plugInto(page);
  return pico;
}

async function openInstaller(page: Page, board = BOARD): Promise<void> {
  await page.getByRole("button", { name: "Install on a handheld" }).click();
  await page.locator("#install-board").selectOption(board);
}

async function install(page: Page, outcome: string | RegExp): Promise<void> {
  const button = page.getByRole("button", { name: "Connect and install" });
  await button.click();
  await expect(button).toBeDisabled();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(button).toBeEnabled({ timeout: test.info().timeout });
  await expect(page.locator("#install-status")).toContainText(outcome);
}

function afterFlash(files: Record<string, string>): Record<string, string> {
  const pico = new Pico(test.info().outputPath("other.bin"), files);
  pico.run("flash", "--board", BOARD);
  return pico.files();
}

test("it leaves just what `stackwell flash` does", async ({ player, page }) => {
  const pico = await plugIn(page, { ...OWNERS, ...LEFT_OVER });
  await player.visit();
  await openInstaller(page);
  await install(page, /Installed and verified.*kept as main_before_stackwell_2\.py/);
  const files = pico.files();
  expect(files).toEqual(afterFlash({ ...OWNERS, ...LEFT_OVER }));
  expect(files["main_before_stackwell_2.py"]).toBe(encoded["main.py"]);
  expect(files["stackwell-data/records.sav"]).toBe(btoa("best"));
  await install(page, "Already up to date");
});

test("a pulled cable loses nothing, and a second try finishes", async ({ player, page }) => {
  const pico = await plugIn(page);
  pico.options = { unplug_after: 60_000 };
  await player.visit();
  await openInstaller(page);
  await install(page, "The board was lost. Check its cable");
  const { "main.py": main, ...others } = encoded;
  expect(pico.files()).toMatchObject({ ...others, "main_before_stackwell_2.py": main });
  expect(pico.files()).not.toHaveProperty(["main.py"]);
  pico.options = {};
  await install(page, "Installed and verified");
  expect(pico.files()).toEqual(afterFlash(OWNERS));
});

test("firmware that cannot run the game is refused, untouched", async ({ player, page }) => {
  const pico = await plugIn(page);
  await player.visit();
  await openInstaller(page);
  const cases = {
    "1.22.0 is too old": { version: [1, 22, 0] },
    "runs circuitpython": { name: "circuitpython" },
    "needs an RP2040": { platform: "esp32" },
    "cannot run Arm code": { mpy: (11 << 10) | 774 },
    "newer .mpy format": { mpy: 4871 },
  };
  for (const [message, identity] of Object.entries(cases)) {
    pico.options = identity;
    await install(page, message);
  }
  pico.options = { machine: "Raspberry Pi Pico W with RP2040" };
  await page.locator("#install-board").selectOption("picosystem");
  await install(page, "Pico W firmware takes GP23");
  expect(pico.files()).toEqual(encoded);
});

test("a file that arrives wrong is caught, and main.py is not written", async ({
  player,
  page,
}) => {
  const pico = await plugIn(page, {});
  await player.visit();
  await page.evaluate(() => {
    const encode = btoa;
    window.btoa = (text) => encode(text.length > 4000 ? `?${text.slice(1)}` : text);
  });
  await openInstaller(page);
  await install(page, "reads back wrong");
  expect(pico.files()).not.toHaveProperty(["main.py"]);
});

test("without Web Serial it says so, and gives the other ways", async ({ player, page }) => {
  await page.addInitScript(() => void Reflect.deleteProperty(Navigator.prototype, "serial"));
  await player.visit();
  await openInstaller(page);
  await expect(page.getByText("This browser has no Web Serial")).toBeVisible();
  await expect(page.getByText(`make flash BOARD=${BOARD}`)).toBeVisible();
  await expect(page.getByRole("button", { name: "Connect and install" })).toBeHidden();
  const image = site.boards.find((board) => board.id === BOARD)?.image;
  await expect(page.getByRole("link", { name: `${BOARD}.uf2` })).toHaveCount(image ? 1 : 0);
  if (image) expect((await page.request.get(player.url + image)).ok()).toBe(true);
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
