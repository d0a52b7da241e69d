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
  return (state: { down?: string[]; axes?: number[]; mapping?: string } | null) =>
    page.evaluate(
      async ({ state, names }) => {
        const buttons = names.map((name) => ({ pressed: state?.down?.includes(name) ?? false }));
        Object.assign(window, {
          pad: state && { index: 1, buttons, axes: [0, 0], mapping: "standard", ...state },
        });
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

test("Esc pauses, and Ctrl+C stays the browser's @firefox", async ({ player, page }) => {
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

test("a key is rebound by keyboard alone, is kept, and shows on the card @firefox", async ({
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

test("a gamepad plays, and unplugging it pauses @firefox", async ({ player, page }) => {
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

test("swapped drop keys play swapped, and leave the menus alone @firefox", async ({
  player,
  page,
}) => {
  await player.visit();
  await page.evaluate(() => {
    const swapped = { soft_drop: ["ArrowUp"], hard_drop: ["ArrowDown"], menu_up: [], select: [] };
    const stored = Object.entries(swapped).map(([action, keys]) => [`keys ${action}`, keys]);
    const text = JSON.stringify(Object.fromEntries(stored));
    localStorage.setItem("stackwell/settings/bindings/standard", text);
  });
  await player.visit();
  expect(await player.buttonsOf("ArrowDown")).toEqual(["key_soft_drop"]);
  expect(await player.buttonsOf("ArrowUp")).toEqual(["key_up"]);
  await player.startGame();
  expect(await player.buttonsOf("ArrowDown")).toEqual(["key_hard_drop"]);
  expect(await player.buttonsOf("ArrowUp")).toEqual(["key_soft_drop"]);
});

test("select and back change places, and neither is left without a key", async ({
  player,
  page,
}) => {
  await player.visit();
  await page.getByRole("button", { name: "Change keys" }).click();
  await page.getByRole("button", { name: "Remove Backspace from back" }).click();
  await expect(page.locator("#rebind-status")).toContainText("The menus need a key for back");
  await page.getByRole("button", { name: "Add a key for select" }).click();
  await page.keyboard.press("ArrowDown");
  await expect(page.locator("#rebind-status")).toHaveText("The arrows always move in menus.");
  await page.getByRole("button", { name: "Add a key for select" }).click();
  await page.keyboard.press("Backspace");
  await player.visit();
  await expect(page.locator("#key-card .menus kbd")).toHaveText([
    "↑",
    "Numpad Enter",
    "Backspace",
    "Enter",
  ]);
});

test("the prompts name what was last used, and only while they are true", async ({
  player,
  page,
}) => {
  const pad = await plugInGamepad(page);
  await player.visit();
  await expect(page.locator("#hint")).toHaveText("Press Enter to play");
  await expect(page.locator("#hint")).toBeVisible();
  await player.skip(21_000); // the demo
  await expect(page.locator("#hint")).toBeHidden();
  await player.visit();
  await player.press("ArrowUp");
  await pad({ down: ["A"] });
  await expect(page.locator("#cover")).toHaveText("Switched off. Press A to switch it on.");
  await page.keyboard.press("KeyQ");
  await expect(page.locator("#cover")).toHaveText("Switched off. Press Enter to switch it on.");
});

test("the lists give the keyboard back to the game @firefox", async ({ player, page }) => {
  await player.visit();
  for (const [id, value] of Object.entries({ board: "sprig", theme: "lanterns" })) {
    const list = page.locator(`#${id}`);
    await list.focus();
    await list.selectOption(value);
    await player.expectStatus("playing");
    expect(await player.buttonsOf("ArrowDown")).toEqual(["key_soft_drop"]);
    await page.mouse.click(700, 10);
    await list.focus(); // as after a click that opened it and another that closed it
    expect(await player.buttonsOf("ArrowDown")).toEqual(["key_soft_drop"]);
    await expect(list).toHaveValue(value);
  }
});

test("no key sticks after Cmd, or after both Shifts", async ({ player, page }) => {
  await player.visit();
  await player.startGame();
  const send = (type: string, init: Record<string, string | boolean>) =>
    page.evaluate(({ type, init }) => dispatchEvent(new KeyboardEvent(type, init)), { type, init });
  await send("keydown", { code: "ArrowLeft" });
  expect(await player.buttonsDown()).toEqual(["key_left"]);
  await send("keydown", { code: "MetaLeft", metaKey: true });
  expect(await player.buttonsDown()).toEqual([]);
  for (const code of ["ShiftLeft", "ShiftRight"]) await send("keydown", { code, shiftKey: true });
  expect(await player.buttonsDown()).toEqual(["key_hold"]);
  await send("keyup", { code: "ShiftRight", key: "Shift" });
  expect(await player.buttonsDown()).toEqual([]);
});

test("an unknown gamepad's D-pad works as axes or as a hat, and a trigger can be bound", async ({
  player,
  page,
}) => {
  const pad = await plugInGamepad(page);
  const rest = [0, 0, -1, 0, 0, -1, 0, 0, 0, 1.286];
  const tilt = async (axis: number, value: number) => {
    await pad({ mapping: "", axes: rest.with(axis, value) });
    const down = await player.buttonsDown();
    await pad({ mapping: "", axes: rest });
    return down;
  };
  await player.visit();
  await player.startGame();
  expect(await tilt(0, 0)).toEqual([]);
  expect(await tilt(6, -1)).toEqual(["key_left"]);
  expect(await tilt(7, 1)).toEqual(["key_soft_drop"]);
  expect(await tilt(9, -0.429)).toEqual(["key_right"]);
  expect(await tilt(9, 0.429)).toEqual(["key_left", "key_soft_drop"]);
  await page.getByRole("button", { name: "Change keys" }).click();
  await page.getByRole("button", { name: "Add a gamepad button for hold" }).click();
  await tilt(5, 1);
  await expect(page.locator("#rebind-status")).toHaveText("Axis 5+ is now hold.");
});

test("a gamepad alone starts with Start, rebinds itself and closes any dialog", async ({
  player,
  page,
}) => {
  const pad = await plugInGamepad(page);
  const tap = async (...names: string[]) => {
    for (const name of names) await pad({ down: [name] }).then(() => pad({}));
  };
  await player.visit();
  await page.locator("#open-installer").click();
  await tap("B");
  await expect(page.locator("dialog[open]")).toHaveCount(0);
  await page.locator("#open-rebind").click();
  await tap("Down", "Right", "Right", "Right", "Right", "A", "LS");
  await expect(page.locator("#rebind-status")).toHaveText("LS is now move left.");
  await tap("B", "Start");
  await player.skip(3000);
  await pad({ down: ["LS"] });
  expect(await player.buttonsDown()).toEqual(["key_left"]);
  expect(await page.evaluate(() => window.stackwell.handheld.place)).toBe("play");
});

test("full screen shows its way out, except in play", async ({ player, page }) => {
  await player.visit();
  await page.locator("#full-screen").click();
  await page.waitForFunction(() => document.fullscreenElement);
  await expect(page.locator("#screen")).toBeFocused();
  await player.startGame();
  await expect(page.locator("#leave-full-screen")).toBeHidden();
  await player.press("Escape");
  await page.locator("#leave-full-screen").click();
  await page.waitForFunction(() => !document.fullscreenElement);
});

test("in a narrow window the whole card is in sight", async ({ player, page }) => {
  await player.visit();
  const sizes = ["1139x700", "1024x600", "800x600", "768x1024", "600x800", "420x800"];
  for (const [width = 0, height = 0] of sizes.map((size) => size.split("x").map(Number))) {
    await page.setViewportSize({ width, height });
    for (const part of ["#screen", "#key-card", "#open-rebind"]) {
      await expect(page.locator(part), `${width}x${height}`).toBeInViewport({ ratio: 0.99 });
    }
  }
});

test("an iPhone is asked to sound with its ringer off, while Sound is on", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => void Object.assign(navigator, { audioSession: { type: "auto" } }));
  const session = () => page.evaluate(() => Reflect.get(navigator, "audioSession") as unknown);
  await player.visit();
  expect(await session()).toEqual({ type: "playback" });
  await page.getByRole("button", { name: "Sound" }).click();
  expect(await session()).toEqual({ type: "ambient" });
});
