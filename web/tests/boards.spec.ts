import { expect, GAME, test } from "./support/fixtures";

// The page has no I2C keyboard and no launcher, so it rewires these two.
for (const board of ["picocalc", "thumby_color"]) {
  test(`${board} plays on the keys, and keeps its paused game`, async ({ player }) => {
    await player.visit();
    await player.chooseBoard(board);
    await player.skip(1000);
    await player.startGame();
    const before = await player.picture();
    await player.press("ArrowLeft");
    await player.press("Space");
    expect(await player.picture()).not.toBe(before);
    expect(await player.stored()).not.toHaveProperty([GAME]);
    await player.press("Escape");
    await player.skip(1000);
    expect(await player.stored()).toHaveProperty([GAME]);
  });
}
