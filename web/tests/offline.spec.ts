import { createHash } from "node:crypto";
import type { Page } from "@playwright/test";
import { expect, GAME, test } from "./support/fixtures";
import { site } from "./support/python";
import type { Server } from "./support/server";

const NEVER = new Promise(() => undefined);
const SPRIG_THEMES = site.boards.find(({ id }) => id === "sprig")?.themes ?? "";

const kept = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const isShowing = (page: Page, theme: string) =>
  page.waitForFunction((theme) => window.stackwell.handheld.theme === theme, theme);

/** Look for a new release, and wait until it has been taken or given up. */
function tryUpdate(page: Page): Promise<unknown> {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (registration.installing) await new Promise((done) => setTimeout(done, 50));
  });
}

/** As a rebuild would: the script and the themes have new names, and the old ones are gone. */
function publishNewRelease(server: Server): void {
  const { read } = server;
  const rename = (text: string) =>
    text.replaceAll("assets/index-", "assets/next-").replace(/(themes-\d+x\d+-)/g, "$1next");
  server.read = async (path) => {
    if (rename(path) !== path && !path.includes("next")) throw new Error("gone");
    const content = await read(path.replace("assets/next-", "assets/index-").replace("-next", "-"));
    if (!/\.(html|js)$/.test(path)) return content;
    let text = rename(String(content));
    if (path === "service-worker.js") {
      const script = /assets\/next-[^"]+\.js/.exec(text)?.[0] ?? "";
      const hash = createHash("sha256").update(await server.read(script));
      const entry = new RegExp(`("${script}":"sha256-)[^"]+`);
      text = text.replace(entry, `$1${hash.digest("base64")}`).replace('"id":"', '"id":"next');
    }
    return Buffer.from(text.replace("<title>", "<title>Next "));
  };
}

test("it works offline after one visit, on any board @firefox", async ({
  player,
  page,
  server,
}) => {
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

test("an open tab is told of a new release, which then works offline @firefox", async ({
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
  await expect(page.getByText("A new version")).toHaveCount(1);
  await expect(page.getByText("A new version")).toBeHidden(); // it would cover the well
  await player.press("Escape");
  await expect(page.getByText("A new version")).toBeVisible();
  server.stop();
  await page.getByRole("button", { name: "Reload" }).click();
  await expect(page).toHaveTitle(/^Next/);
  await player.expectStatus("playing");
  expect(await player.stored()).toHaveProperty([GAME]);
  await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
});

test("the stored release starts while the host stalls @firefox", async ({
  player,
  page,
  server,
}) => {
  await player.visit();
  await kept(page);
  server.fault = () => NEVER;
  await player.visit();
  await player.startGame();
  await player.press("Space", "Escape");
  await player.expectPaused();
});

for (const part of ["index.html", "assets/next-"]) {
  test(`a release whose ${part} is cut short is not taken`, async ({ player, page, server }) => {
    await player.visit();
    await kept(page);
    publishNewRelease(server);
    server.fault = (path) => (path.startsWith(part) ? "cut" : null);
    await tryUpdate(page);
    expect(server.broken.size).toBeGreaterThan(0);
    await player.visit();
    await expect(page).toHaveTitle(/^Stackwell/);

    server.fault = () => null;
    await expect(async () => {
      await tryUpdate(page);
      await expect(page.getByText("A new version")).toBeVisible({ timeout: 2000 });
    }).toPass();
    await player.visit();
    await expect(page).toHaveTitle(/^Next/);
  });
}

test("an update keeps the themes of the board in use", async ({ player, page, server }) => {
  await player.visit();
  await kept(page);
  await player.chooseBoard("sprig");
  await page.getByLabel("Theme").selectOption("lanterns");
  await isShowing(page, "lanterns");
  publishNewRelease(server);
  await tryUpdate(page);
  await expect(page.getByText("A new version")).toBeVisible();
  server.stop();
  await player.visit();
  await expect(page).toHaveTitle(/^Next/);
  await isShowing(page, "lanterns");
});

test("a board starts before its themes come, and they leave a game alone", async ({
  player,
  page,
  server,
}) => {
  await player.visit();
  await page.getByLabel("Theme").selectOption("lanterns");
  let letThrough = (): void => undefined;
  const stall = new Promise<void>((resolve) => (letThrough = resolve));
  server.fault = (path) => (path === SPRIG_THEMES ? stall : null);
  await player.chooseBoard("sprig");
  await expect(page.getByText("still downloading")).toHaveCount(1);
  await expect(page.getByLabel("Theme")).toHaveValue("");
  await player.visit();
  await player.startGame();
  await player.press("Space");

  letThrough();
  await page.waitForFunction(() => window.stackwell.themes === "here");
  await player.skip(1000);
  expect(await player.stored()).not.toHaveProperty([GAME]);
  await expect(page.getByLabel("Theme")).toHaveValue("");
  await player.press("Escape");
  await expect(page.getByLabel("Theme")).toHaveValue("lanterns");
});
