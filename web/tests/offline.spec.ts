import type { Page } from "@playwright/test";
import { expect, GAME, test } from "./support/fixtures";
import type { Server } from "./support/server";

const kept = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** As a rebuild would: the script has another name, which the page and the worker both list. */
function publishNewRelease(server: Server): void {
  const { read } = server;
  server.read = async (path) => {
    const content = await read(path.replace("assets/next-", "assets/index-"));
    if (!["index.html", "service-worker.js"].includes(path)) return content;
    const renamed = String(content).replaceAll("assets/index-", "assets/next-");
    return Buffer.from(renamed.replace('"id":"', '"id":"next').replace("<title>", "<title>Next "));
  };
}

test("it works offline after one visit, on any board", async ({ player, page, server }) => {
  await player.visit();
  await kept(page);
  server.stop();
  await player.visit();
  await player.startGame();
  await player.press("Space", "Escape");
  await player.expectPaused();
  await player.chooseBoard("sprig");
  await expect(page.getByText("themes could not be downloaded")).toBeVisible();
});

test("an open tab is told of a new release, which then works offline", async ({
  player,
  page,
  server,
}) => {
  await player.visit();
  await kept(page);
  await player.startGame();
  await player.press("Space");
  await expect(page.getByText("A new version")).toHaveCount(0);
  publishNewRelease(server);
  await player.setHidden(false);
  await expect(page.getByText("A new version")).toBeVisible();
  server.stop();
  await page.getByRole("button", { name: "Reload" }).click();
  await expect(page).toHaveTitle(/^Next/);
  await player.expectStatus("playing");
  expect(await player.stored()).toHaveProperty([GAME]);
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
});

test("the next visit gets a new release at once", async ({ player, page, server }) => {
  await player.visit();
  await kept(page);
  publishNewRelease(server);
  await player.visit();
  await expect(page).toHaveTitle(/^Next/);
});
