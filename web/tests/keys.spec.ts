import type { Page } from "@playwright/test";
import { expect, GAME, test } from "./support/fixtures";
import { site } from "./support/python";

const GENRE = {
  ArrowLeft: "key_left",
  ArrowRight: "key_right",
  ArrowDown: "key_soft_drop",
  Space: "key_hard_drop",
  ArrowUp: "key_rotate_right",
  KeyX: "key_rotate_right",
  KeyZ: "key_rotate_left",
  KeyA: "key_rotate_180",
  KeyC: "key_hold",
  ShiftLeft: "key_hold",
  KeyR: "key_retry",
  Escape: "menu",
};

const cardRow = (page: Page, label: string) =>
  page.locator("#key-card div", { hasText: label }).locator("kbd");

/** A gamepad that the test works by `window.pad`; null unplugs it. */
async function plugInGamepad(page: Page) {
  await page.addInitScript(() => {
    navigator.getGamepads = () => [null, (window as { pad?: Gamepad }).pad ?? null];
  });
  return (state: { down?: string[]; axes?: number[] } | null) =>
    page.evaluate(
      async ({ state, names }) => {
        const buttons = names.map((name) => ({ pressed: state?.down?.includes(name) ?? false }));
        Object.assign(window, { pad: state && { index: 1, buttons, axes: state.axes ?? [0, 0] } });
        await new Promise(requestAnimationFrame);
      },
      { state, names: site.keys.gamepadButtons },
    );
}

for (const board of ["waveshare_lcd_1_3", "display_pack_2"]) {
  test(`the genre's keys work on ${board}`, async ({ player }) => {
    await player.visit();
    await player.chooseBoard(board);
    await player.startGame();
    for (const [key, button] of Object.entries(GENRE)) {
      expect(await player.buttonsOf(key), key).toContain(button);
    }
    expect(await player.buttonsOf("KeyQ")).toEqual([]);
  });
}

test("Esc pauses, and Ctrl+C stays the browser's", async ({ player, page }) => {
  await player.visit();
  await player.startGame();
  await page.keyboard.down("Control");
  expect(await player.buttonsOf("KeyC")).toEqual([]);
  await page.keyboard.up("Control");
  await player.press("Space", "Escape");
  await player.expectPaused();
});

test("the handheld preset presses the board's own buttons", async ({ player, page }) => {
  await player.visit();
  await page.getByRole("button", { name: "Change keys" }).click();
  await page.getByLabel("Preset").selectOption("handheld");
  await player.visit();
  await expect(cardRow(page, "Hold")).toHaveText(["Space"]);
  expect(await player.buttonsOf("Space")).toEqual(["x"]);
  expect(await player.buttonsOf("ArrowUp")).toEqual(["up"]);
});

test("a key is rebound by keyboard alone, is kept, and shows on the card", async ({
  player,
  page,
}) => {
  await player.visit();
  await page.getByRole("button", { name: "Change keys" }).press("Enter");
  await page.getByRole("button", { name: "Add a key for hard drop" }).press("Enter");
  await page.keyboard.press("KeyZ");
  await expect(page.locator("#rebind-status")).toHaveText(
    "Z is now hard drop, and no longer rotate left.",
  );
  await page.getByRole("button", { name: "Remove Space from hard drop" }).press("Enter");
  await page.keyboard.press("Escape");
  await expect(page.locator("#screen")).toBeFocused();
  await player.visit();
  await expect(cardRow(page, "Hard drop")).toHaveText(["Z"]);
  expect(await player.buttonsOf("KeyZ")).toEqual(["key_hard_drop"]);
  expect(await player.buttonsOf("Space")).toEqual([]);

  await page.getByRole("button", { name: "Change keys" }).click();
  await page.getByRole("button", { name: "Reset this preset" }).click();
  await expect(cardRow(page, "Hard drop")).toHaveText(["Space"]);
});

test("damaged settings give the defaults", async ({ player, page }) => {
  await page.addInitScript(() => {
    for (const name of ["board", "preset", "bindings/standard"]) {
      localStorage.setItem(`stackwell/settings/${name}`, "{<b>");
    }
  });
  await player.visit();
  expect(await player.buttonsOf("Space")).toEqual(["key_hard_drop"]);
});

test("on AZERTY the card shows that layout's letters", async ({ player, page }) => {
  await page.addInitScript(() => {
    const layout = new Map(Object.entries({ KeyZ: "w", KeyA: "q" }));
    const value = { getLayoutMap: () => Promise.resolve(layout) };
    Object.defineProperty(navigator, "keyboard", { value });
  });
  await player.visit();
  await expect(cardRow(page, "Rotate left")).toHaveText(["W"]);
  await expect(cardRow(page, "Rotate 180")).toHaveText(["Q"]);
});

test("a Greek key works by position, and its letter is learnt where the browser won't tell", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => void Object.defineProperty(navigator, "keyboard", {}));
  await player.visit();
  const browser = await page.context().newCDPSession(page);
  await browser.send("Input.dispatchKeyEvent", { type: "keyDown", code: "KeyZ", key: "ζ" });
  expect(await player.buttonsDown()).toEqual(["key_rotate_left"]);
  await player.visit();
  await expect(cardRow(page, "Rotate left")).toHaveText(["ζ".toUpperCase()]);
});

test("a gamepad plays, and unplugging it pauses", async ({ player, page }) => {
  const pad = await plugInGamepad(page);
  await player.visit();
  await pad({ down: ["A"] });
  await pad({});
  await expect(cardRow(page, "Hold")).toHaveText(["LB", "RB"]);
  await player.skip(3000);
  await pad({ down: ["Up"] });
  await pad({ axes: [-0.9, -0.7] });
  expect(await player.buttonsDown()).toEqual(["key_left"]);
  expect(await player.stored()).not.toHaveProperty([GAME]);
  await pad(null);
  expect(await player.buttonsDown()).toEqual([]);
  await player.expectPaused();
});

test("unplugging a gamepad that is not in use does not pause", async ({ player, page }) => {
  const pad = await plugInGamepad(page);
  await player.visit();
  await pad({ down: ["LB"] });
  await pad({});
  await player.startGame();
  await player.press("Space");
  await pad(null);
  await player.skip(1500);
  expect(await player.stored()).not.toHaveProperty([GAME]);
});

test("a gamepad button is rebound, and kept", async ({ player, page }) => {
  const pad = await plugInGamepad(page);
  await player.visit();
  await page.getByRole("button", { name: "Change keys" }).click();
  await page.getByRole("button", { name: "Add a gamepad button for hard drop" }).click();
  await pad({ down: ["RB"] });
  await player.visit();
  await pad({ down: ["RB"] });
  expect(await player.buttonsDown()).toEqual(["key_hard_drop"]);
});

test("Tab reaches every control, each has a name, and Esc leads back", async ({ player, page }) => {
  await player.visit();
  const controls = await page.locator("aside :is(button, select, a):visible").all();
  await page.locator("#screen").focus();
  for (const control of controls) {
    await page.keyboard.press("Tab");
    await expect(control).toBeFocused();
    await expect(control).toHaveAccessibleName(/\w/);
  }
  expect(controls.length).toBeGreaterThan(7);
  await page.keyboard.press("Escape");
  expect(await player.buttonsOf("Space")).toEqual(["key_hard_drop"]);
});
