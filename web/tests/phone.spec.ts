import type { Page } from "@playwright/test";
import { expect, test, type Player } from "./support/fixtures";

const SIZES = { upright: [390, 664], "on its side": [844, 340], small: [320, 500] } as const;

async function centreOf(page: Page, action: string, id: number) {
  const box = await page.locator(`[data-actions~=${action}]`).boundingBox();
  if (!box) throw new Error(`${action} is not shown`);
  return { id, x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Each with the least width of its picture, at a pixel ratio of 2. */
const ROOMS = [
  [810, 1010, 670],
  [768, 1024, 680],
  [673, 760, 470],
  [360, 640, 345],
  [320, 454, 240],
  [568, 280, 240],
  [1024, 700, 540],
] as const;

async function touchScreen(player: Player) {
  const browser = await player.page.context().newCDPSession(player.page);
  return async (
    type: "touchStart" | "touchMove" | "touchEnd",
    ...touchPoints: { id: number; x: number; y: number }[]
  ) => {
    await browser.send("Input.dispatchTouchEvent", { type, touchPoints });
    await player.skip(50);
  };
}

for (const [name, [width, height]] of Object.entries(SIZES)) {
  test.describe(`a phone, ${name}`, () => {
    test.use({ viewport: { width, height }, deviceScaleFactor: 3, isMobile: true, hasTouch: true });

    test("shows the screen and every button whole", async ({ player, page }) => {
      await player.visit();
      for (const part of await page.locator("#screen, .pad button:visible").all()) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
    });

    test("takes several fingers, and neither scrolls nor zooms", async ({ player, page }) => {
      await player.visit();
      const browser = await page.context().newCDPSession(page);
      const touch = await touchScreen(player);
      await page.getByRole("button", { name: "A: rotate right" }).tap();
      await player.skip(3000);
      const [thumb, finger] = [await centreOf(page, "left", 1), await centreOf(page, "hold", 2)];
      await touch("touchStart", thumb, finger);
      expect(await player.buttonsDown()).toEqual(["key_hold", "key_left"]);
      await touch("touchMove", await centreOf(page, "right", 1), finger);
      await expect.poll(() => player.buttonsDown()).toEqual(["key_hold", "key_right"]);
      await touch("touchMove", await centreOf(page, "hard_drop", 1), finger);
      expect(await player.buttonsDown()).toEqual(["key_hold", "key_right"]);
      await touch("touchEnd");
      expect(await player.buttonsDown()).toEqual([]);

      const pinch = async () => {
        const fingers = (gap: number) =>
          [-1, 1].map((id) => ({ id: id + 1, x: width / 2 + id * gap, y: 40 }));
        await touch("touchStart", ...fingers(20));
        for (const gap of [40, 60, 80, 100]) await touch("touchMove", ...fingers(gap));
        await touch("touchEnd");
      };
      const view = () => page.evaluate(() => [visualViewport?.scale, visualViewport?.pageTop]);
      const gesture = { x: width / 2, y: height / 3, gestureSourceType: "touch" } as const;
      await pinch();
      await browser.send("Input.synthesizeScrollGesture", { ...gesture, yDistance: -80 });
      await browser.send("Input.synthesizeTapGesture", { ...gesture, tapCount: 2 });
      expect(await view()).toEqual([1, 0]);

      await page.getByRole("button", { name: "More" }).tap();
      await expect(page.getByLabel("Theme")).toBeVisible();
      await player.expectPaused();
      await pinch(); // the page's text can still be enlarged
      expect((await view())[0]).toBeGreaterThan(1);
    });
  });
}

test.describe("a touch screen", () => {
  const viewport = { width: 360, height: 640 };
  test.use({ viewport, deviceScaleFactor: 2, isMobile: true, hasTouch: true });

  test("of any size is filled by the picture, with every button whole and large", async ({
    player,
    page,
  }) => {
    await player.visit();
    const most = ["undo", "redo", "reset"];
    await page.evaluate(
      (value) => void Object.defineProperty(window.stackwell.handheld, "extras", { value }),
      most,
    );
    for (const [width, height, least] of ROOMS) {
      await page.setViewportSize({ width, height });
      await player.skip(50);
      const [picture, ...buttons] = await page
        .locator("#screen, .pad button:visible")
        .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON() as DOMRect));
      if (!picture) throw new Error("There is no picture");
      expect(picture.width, `${width}x${height}`).toBeGreaterThanOrEqual(least);
      expect(buttons).toHaveLength(10 + most.length);
      for (const { left, top, right, bottom } of [picture, ...buttons]) {
        expect(Math.min(left, top, width - right, height - bottom)).toBeGreaterThanOrEqual(0);
        expect(Math.min(right - left, bottom - top)).toBeGreaterThan(43.9);
      }
      const isClear = (box: DOMRect) =>
        box.top >= picture.bottom || box.right <= picture.left || box.left >= picture.right;
      expect(buttons.every(isClear)).toBe(true);
    }
  });

  test("between whole scales draws whole pixels, and shrinks them", async ({ player, page }) => {
    await player.visit();
    await player.skip(1000);
    const wrong = await page.evaluate(() => {
      const [small, large] = [...document.querySelectorAll("canvas")].map((canvas) => {
        const data = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data;
        return new Uint32Array(data?.buffer ?? new ArrayBuffer(0));
      });
      const source = (at: number) => Math.floor(at / 720 / 3) * 240 + Math.floor((at % 720) / 3);
      return [large?.length, large?.filter((colour, at) => colour !== small?.[source(at)]).length];
    });
    expect(wrong).toEqual([720 * 720, 0]);
    await expect(page.locator("#enlarged")).toBeVisible();
  });

  test("takes a thumb that slides from the D-pad's centre", async ({ player, page }) => {
    await player.visit();
    const touch = await touchScreen(player);
    await page.getByRole("button", { name: "A: rotate right" }).tap();
    await player.skip(3000);
    const [left, up] = [await centreOf(page, "left", 1), await centreOf(page, "hard_drop", 1)];
    for (const [to, button] of [
      [left, "key_left"],
      [up, "key_hard_drop"],
    ] as const) {
      await touch("touchStart", { id: 1, x: up.x, y: left.y });
      expect(await player.buttonsDown()).toEqual([]);
      await touch("touchMove", to);
      await expect.poll(() => player.buttonsDown()).toEqual([button]);
      await touch("touchEnd");
    }
  });

  test("pauses when it is turned, and Back closes the sheet", async ({ player, page }) => {
    await player.visit();
    await player.startGame();
    await player.press("Space");
    await page.setViewportSize({ width: 640, height: 360 });
    await player.expectPaused();
    for (const close of [() => page.goBack(), () => page.locator("#close-sheet").tap()]) {
      await page.getByRole("button", { name: "More" }).tap();
      await expect(page.getByLabel("Theme")).toBeVisible();
      await close();
      await expect(page.locator("#screen")).toBeVisible();
      await page.waitForFunction(() => history.state === null);
    }
  });
});
