import { expect, test } from "./support/fixtures";

test("a lesson is played with the keyboard, and its stars are stored", async ({ player }) => {
  await player.visit();
  await player.press("ArrowDown", "ArrowDown", "Enter");
  await player.skip(500);
  await player.press("Enter");
  await player.skip(1000);
  expect(Object.keys(await player.stored()).join()).not.toContain("learn.sav");
  await player.press("Space");
  await player.skip(1000);
  await expect.poll(async () => Object.keys(await player.stored()).join()).toContain("learn.sav");
});
