import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";

const SIZES = { upright: [390, 664], "on its side": [844, 340], small: [320, 500] } as const;

async function centreOf(page: Page, action: string, id: number) {
  const box = await page.locator(`[data-actions~=${action}]`).boundingBox();
  if (!box) throw new Error(`${action} is not shown`);
  return { id, x: box.x + box.width / 2, y: box.y + box.height / 2 };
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
      const touch = async (
        type: "touchStart" | "touchMove" | "touchEnd",
        ...touchPoints: { id: number; x: number; y: number }[]
      ) => {
        await browser.send("Input.dispatchTouchEvent", { type, touchPoints });
        await player.skip(50);
      };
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
