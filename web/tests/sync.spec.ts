/** Saves between the browser and a handheld, over the cable. */

import type { Page } from "@playwright/test";
import { expect, GAME, test, type Player } from "./support/fixtures";
import { BOARD, plugIn, run } from "./support/installer";
import { built } from "./support/pico";

const SYNC = "Sync saves with the handheld";
const PACK = "lib/stackwell_fw/modules.pack";

/** Saves as a handheld would hold them, taken out of the browser that made them. */
async function takeAway(player: Player, page: Page): Promise<Record<string, string>> {
  await page.evaluate(() => window.stackwell.leave());
  const saves = Object.entries(await player.stored());
  await page.evaluate(() => localStorage.clear());
  await player.visit();
  return Object.fromEntries(saves.map(([name, text]) => [`stackwell-data/${name}`, text]));
}

test("a game from the handheld goes on here, and results go both ways @firefox", async ({
  player,
  page,
}) => {
  const pico = await plugIn(page, {});
  await player.visit();
  await player.startGame();
  await player.press("Space", "Escape");
  await player.expectPaused();
  const played = await takeAway(player, page);
  pico.format({ ...built(BOARD), ...played });
  await player.startGame();
  await player.topOut();

  await run(page, [SYNC], /This browser got .*The handheld got /);
  const [here, there] = [await player.stored(), pico.files()];
  expect(here[GAME]).toBe(played[`stackwell-data/${GAME}`]);
  for (const name of [GAME, "last.replay"]) {
    expect(here[name], name).toBeDefined();
    expect(there[`stackwell-data/${name}`], name).toBe(here[name]);
  }
  // Between the id of the device that keeps them and the CRC.
  const records = (text = "") => Buffer.from(text, "base64").subarray(14, -4);
  expect(records(here["records.sav"]).length).toBeGreaterThan(20);
  expect(records(there["stackwell-data/records.sav"])).toEqual(records(here["records.sav"]));
  expect(there["stackwell-data/options.sav"]).toBe(played["stackwell-data/options.sav"]);
  await run(page, ["Sync saves"], /browser had everything already.*handheld had everything/);
  expect(pico.files()).toEqual(there);
});

test("a handheld with another build is given no saves until it is updated", async ({
  player,
  page,
}) => {
  const pico = await plugIn(page, {});
  await player.visit();
  await run(page, [SYNC], "Stackwell is not on this board");
  await page.keyboard.press("Escape");
  await player.visit();
  await player.startGame();
  await player.topOut();
  const game = built(BOARD);
  const older = { ...game, [PACK]: btoa("older") };
  pico.format(older);
  await run(page, [SYNC, "Only bring its saves here"], "This browser had everything");
  expect(pico.files()).toEqual(older);
  await run(page, ["Sync saves", "Update it and sync"], /Installed and verified.*The handheld got/);
  expect(pico.files()).toMatchObject(game);
  expect(pico.files()).toHaveProperty(["stackwell-data/last.replay"]);
});
