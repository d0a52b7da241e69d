/** The game's own menus on the page: the names that they give, and clicks, taps and typing. */

import type { Page } from "@playwright/test";
import { expect, test, type Player } from "./support/fixtures";

/** The value of a Python expression about the firmware's `shell` and its top `screen`. */
function ask(page: Page, expression: string): Promise<unknown> {
  const code = `import json
from stackwell_fw.app import shell
screen = shell.screen
answer = json.dumps(${expression})`;
  return page.evaluate((code) => {
    const { python } = window.stackwell.handheld.interpreter;
    python.runPython(code);
    return JSON.parse((python.pyimport("__main__") as { answer: string }).answer) as unknown;
  }, code);
}

const named = (page: Page, text: string) =>
  ask(
    page,
    `__import__("stackwell.menus.action_names", None, None, [""]).name_buttons(shell.profile.keymap, "${text}")`,
  );

/** Click or tap a line of a one-column menu, by its label. */
async function point(player: Player, label: string, how: "click" | "tap" = "click") {
  const index = `[it.label for it in screen.menu.items].index("${label}")`;
  const row = `(${index} - screen.menu._first + 0.5) * screen.menu.row_height`;
  const y = (await ask(player.page, `screen.menu._top + ${row}`)) as number;
  const screen = player.page.locator("#screen");
  const { width, height } = (await screen.boundingBox()) ?? { width: 0, height: 0 };
  await screen[how]({ position: { x: width / 2, y: (y * height) / 240 } });
  await player.skip(400);
}

const WORDS = "{hard_drop}, {rotate_right}, {hold}, {freeze}, {pause}, {select}, {back}";

test("the game names the keys as they are bound now @firefox", async ({ player, page }) => {
  await player.visit();
  await point(player, "HELP");
  expect(await named(page, WORDS)).toBe("SPACE, UP, C, V, ESC, ENTER, ESC");
  const before = await player.picture();
  await page.getByRole("button", { name: "Change keys" }).click();
  await page.getByRole("button", { name: "Remove C from hold" }).click();
  await page.keyboard.press("Escape");
  await player.skip(400);
  expect(await named(page, "{hold}")).toBe("L SHIFT");
  expect((await player.picture()) === before).toBe(false);
});

test("the mouse reaches BUTTONS, which opens the key editor @firefox", async ({ player, page }) => {
  await player.visit();
  await point(player, "OPTIONS");
  await expect(async () => {
    for (let notch = 0; notch < 5; notch++) await page.mouse.wheel(0, 100);
    expect(await ask(page, "screen.menu.items[screen.menu.cursor].label")).toBe("BUTTONS");
  }).toPass({ intervals: [0] });
  await player.skip(400);
  await point(player, "BUTTONS");
  await expect(page.locator("#rebind")).toBeVisible();
  await page.keyboard.press("Escape");
  await page.locator("#screen").click({ button: "right" });
  await player.skip(400);
  expect(await page.evaluate(() => window.stackwell.handheld.place)).toBe("title");
});

test("with the handheld preset the card follows a remap in the game", async ({ player, page }) => {
  await player.visit();
  await page.getByRole("button", { name: "Change keys" }).click();
  await page.getByLabel("Preset").selectOption("handheld");
  await page.keyboard.press("Escape");
  await point(player, "OPTIONS");
  await player.press("ArrowUp", "Enter");
  await point(player, "HARD DROP");
  await player.press("Space");
  await expect(page.locator("#key-card div", { hasText: "Hard drop" })).toHaveText(/Space$/);
  expect(await named(page, "{hard_drop}")).toBe("SPACE");
});

test("initials are typed, and R plays again @firefox", async ({ player, page }) => {
  await player.visit();
  await player.startGame();
  await player.topOut();
  await player.skip(3000);
  await player.press("ArrowDown", "Enter", "KeyR", "KeyX", "Backspace", "KeyZ", "Digit7", "Enter");
  expect(await ask(page, "shell.profile.initials")).toBe("RZ7");
  await player.press("KeyR");
  expect(await page.evaluate(() => window.stackwell.handheld.place)).toBe("play");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true });

  test("lines are tapped, and the game names the touch buttons that show", async ({
    player,
    page,
  }) => {
    const extras = page.locator("[data-extra]:visible");
    await player.visit();
    expect(await named(page, WORDS)).toBe("UP, A, HOLD, FREEZE, PAUSE, A, B");
    await expect(extras).toHaveCount(0);
    await point(player, "MODES", "tap");
    await point(player, "FREEZE", "tap");
    if ((await ask(page, "type(screen).__name__")) !== "Play") await point(player, "START", "tap");
    await expect(extras).toHaveText(["Freeze"]);
    await page.getByRole("button", { name: "Pause" }).tap();
    await expect(extras).toHaveCount(0);
  });
});
