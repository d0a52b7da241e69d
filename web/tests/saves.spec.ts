import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { unzipSync, zipSync } from "fflate";
import { expect, GAME, Player, test } from "./support/fixtures";
import { Pico } from "./support/pico";
import { ROOT, stackwell } from "./support/python";

const REPLAY = readFileSync(join(ROOT, "tests/replay/samples/sprint.replay"));
const sample = (name: string) => readFileSync(join(ROOT, "tests/saves/version1", name));
const flipped = (bytes: Uint8Array) => bytes.map((byte, i) => (i === 20 ? ~byte : byte));

async function downloaded(page: Page, action: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return { path, files: unzipSync(readFileSync(path)) };
}

const downloadSaves = (page: Page) =>
  downloaded(page, () => page.getByRole("button", { name: "Download saves" }).last().click());

async function playAPiece(player: Player) {
  await player.visit();
  await player.startGame();
  await player.press("Space");
}

test("a reload in the middle of a game keeps it @firefox", async ({ player }) => {
  await player.visit();
  await player.skip(1000);
  const newTitle = await player.picture();
  await playAPiece(player);
  await player.visit();
  await player.skip(1000);
  expect(await player.stored()).toHaveProperty([GAME]);
  expect((await player.picture()) === newTitle).toBe(false);
});

test("a second tab takes the game over, and hands it back @firefox", async ({
  player,
  context,
}) => {
  await playAPiece(player);
  const second = new Player(await context.newPage(), player.url);
  await second.visit();
  await player.expectStatus("elsewhere");
  const held = () => window.stackwell.handheld.interpreter.readFolder("stackwell-data").keys();
  const names = (who: Player) => who.page.evaluate<string[]>(`[...(${String(held)})()]`);
  expect(await names(second)).toContain(GAME);
  await second.startGame();
  await second.topOut();

  await player.page.keyboard.press("Enter");
  await second.expectStatus("elsewhere");
  await player.expectStatus("playing");
  expect(await names(player)).toEqual(expect.arrayContaining(["records.sav", "last.replay"]));
  const before = await player.stored();
  await second.page.close({ runBeforeUnload: true });
  await player.skip(2000);
  expect(await player.stored()).toEqual(before);
});

test("a tab that died holding the game does not lock it up", async ({ player, page }) => {
  await page.addInitScript(() => localStorage.setItem("stackwell/owner", "1234567890"));
  await playAPiece(player);
  await player.press("Escape");
  await player.expectPaused();
});

test("`stackwell restore` takes the download, and so does another browser", async ({
  player,
  page,
  browser,
}, info) => {
  await playAPiece(player);
  const { path } = await downloadSaves(page);
  const saves = await player.stored();
  expect(saves).toHaveProperty([GAME]);

  const pico = new Pico(info.outputPath("flash.bin"), {});
  pico.run("restore", path);
  expect(pico.files()[`stackwell-data/${GAME}`]).toBe(saves[GAME]);

  const other = new Player(await browser.newPage(), player.url);
  await other.visit();
  await other.page.locator("#file-picker").setInputFiles(path);
  await expect(other.page.getByText(/^Loaded \d+ files?\./)).toBeVisible();
  expect(await other.stored()).toEqual(saves);
  await other.page.close();
});

const PLAYED = join(ROOT, "tests/saves/version2/stackwell-data");
const played = (name: string) => readFileSync(join(PLAYED, name));
const base64 = (bytes: Uint8Array) => Buffer.from(bytes).toString("base64");
const zipOf = (files: Record<string, Uint8Array>) => zipSync({ "stackwell-data": files });

interface Records {
  tables: { marathon: { score: number }[] };
  totals: { games: number };
  history: unknown[];
}

/** What `stackwell records` makes of the browser's storage. */
async function recordsOf(player: Player): Promise<Records> {
  const folder = mkdtempSync(test.info().outputPath("records-"));
  mkdirSync(join(folder, "stackwell-data"));
  for (const [name, text] of Object.entries(await player.stored())) {
    writeFileSync(join(folder, "stackwell-data", name), text, "base64");
  }
  return JSON.parse(stackwell("records", "--data", folder, "--json")) as Records;
}

const marathonScores = async (player: Player) =>
  (await recordsOf(player)).tables.marathon.map((result) => result.score);

test("an older backup adds its records and takes nothing away @firefox", async ({
  player,
  page,
}) => {
  await player.visit();
  const best = "best-marathon.replay";
  await player.drop({
    "a.zip": zipOf({ "records.sav": played("records.sav"), [best]: played(best) }),
  });
  await expect(page.getByText("New or changed: records, 1 replay.")).toBeVisible();
  await player.drop({
    "b.zip": zipOf({ "records.sav": sample("records.sav"), [GAME]: sample("dig.sav") }),
    "c.zip": zipOf({ [GAME]: sample("sprint.sav"), "game1.sav": flipped(sample("dig.sav")) }),
  });
  await expect(page.getByRole("alert")).toContainText("Left out 1 file: game1.sav is damaged");
  expect(await marathonScores(player)).toEqual([123456, 1836, 500, 230]);
  expect(await player.stored()).toMatchObject({
    [best]: base64(played(best)),
    [GAME]: base64(sample("dig.sav")),
    "game1.sav": base64(sample("sprint.sav")),
  });
});

test("a zip from before the running game moved on, or ended, does not bring it back", async ({
  player,
  page,
}) => {
  await playAPiece(player);
  const earlier = readFileSync((await downloadSaves(page)).path);
  await player.press("Enter", "Space", "Escape");
  await player.expectPaused();
  const later = await player.stored();
  await player.drop({ "earlier.zip": earlier });
  await expect(page.getByText("There was nothing new.")).toBeVisible();
  expect(await player.stored()).toEqual(later);
  await player.startGame();
  await player.topOut();
  await player.drop({ "earlier.zip": earlier });
  await expect(page.getByText("that game has been finished")).toBeVisible();
  expect(await player.stored()).not.toHaveProperty([GAME]);
});

test("a file goes by what it is, and the page says what changed", async ({ player, page }) => {
  await player.visit();
  await player.drop({ "records (1).sav": played("records.sav") });
  await expect(page.getByText("New or changed: records.")).toBeVisible();
  await player.drop({ "records.sav": sample("options.sav") });
  await expect(page.getByText("New or changed: options.")).toBeVisible();
  expect(await marathonScores(player)).toEqual([1836, 230]);
});

test("a friend's best replays are shown, and kept only to watch", async ({ player, page }) => {
  await player.visit();
  const names = ["best-marathon.replay", "best-sprint-20.replay"];
  await player.drop(Object.fromEntries(names.map((name) => [name, played(name)])));
  await expect(page.getByText("Showing best-marathon.replay.")).toBeVisible();
  expect(await player.stored()).toEqual({});
  await page.getByRole("button", { name: "Add to REPLAYS" }).click();
  await expect(page.getByText("Added 2 files")).toBeVisible();
  const kept = ["added-marathon.replay", "added-sprint-20.replay"];
  expect(Object.keys(await player.stored()).sort()).toEqual(kept);
});

test("a folder from `stackwell backup` can be dropped", async ({ player, page }, info) => {
  const folder = info.outputPath("backup");
  mkdirSync(join(folder, "stackwell-data"), { recursive: true });
  writeFileSync(join(folder, "stackwell-data/records.sav"), sample("records.sav"));
  await player.visit();
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await browser.send("Input.dispatchDragEvent", { type, x: 700, y: 400, data });
  }
  await expect(page.getByText("Loaded 1 file.")).toBeVisible();
});

test("a dropped replay plays, and leaves the saves alone", async ({ player }) => {
  await playAPiece(player);
  await player.press("Escape");
  await player.expectPaused();
  const saves = await player.stored();
  await player.drop({ "Best Sprint.REPLAY": REPLAY });
  const pictures = new Set<string>();
  for (let i = 0; i < 6; i++) {
    await player.skip(1500);
    pictures.add(await player.picture());
  }
  expect(pictures.size).toBeGreaterThan(4);
  expect(await player.stored()).toEqual(saves);
});

test("a bad file gets a clear message, and loses nothing", async ({ player, page }) => {
  await playAPiece(player);
  await player.press("Escape");
  await player.expectPaused();
  const saves = await player.stored();
  const zip = zipSync({ "stackwell-data/options.sav": sample("options.sav") });
  const cases: [string, Uint8Array, string][] = [
    ["a.replay", flipped(REPLAY), "a.replay is damaged"],
    ["empty.replay", new Uint8Array(), "empty.replay is not a Stackwell replay"],
    ["big.replay", new Uint8Array(200_000), "big.replay is too large: the limit is"],
    ["<i>x.txt", flipped(REPLAY).subarray(4), "There are no Stackwell saves in <i>x.txt"],
    ["cut.zip", zip.subarray(0, 60), "cut.zip is not a readable zip file"],
    ["huge.zip", zipSync({ [GAME]: new Uint8Array(50 << 20) }), "too large: the limit is 1 MB"],
    [GAME, flipped(sample("dig.sav")), `${GAME} is damaged`],
    [GAME, Buffer.from("SWGM\x70\x8f....", "latin1"), `${GAME} is from a newer version`],
  ];
  for (const [name, content, message] of cases) {
    await player.drop({ [name]: content });
    await expect(page.getByRole("alert")).toContainText(message);
  }
  expect(await player.stored()).toEqual(saves);
});

async function fillStorage(page: Page) {
  await page.evaluate(() => {
    let filler = "";
    for (let size = 1 << 23; size; size >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // Try half as much.
      }
    }
  });
}

test("what a full storage refused merges with what another tab stores later", async ({
  player,
  page,
  context,
}) => {
  const lose = async (who: Player, ...shifts: string[]) => {
    const last = () =>
      who.page.evaluate(() => window.stackwell.saves.files.get("last.replay")?.join());
    const before = await last();
    await who.startGame();
    await who.press(...shifts);
    while ((await last()) === before) await who.press("Space");
    await who.skip(1000);
  };
  await player.visit();
  await lose(player);
  await fillStorage(page);
  await lose(player, "ArrowRight", "ArrowRight", "ArrowRight");
  const second = new Player(await context.newPage(), player.url);
  await second.visit();
  await second.page.evaluate(() => localStorage.removeItem("filler"));
  await lose(second, "ArrowLeft", "ArrowLeft", "ArrowLeft");
  expect((await recordsOf(second)).totals.games).toBe(2);
  await page.keyboard.press("Enter");
  await player.expectStatus("playing");
  const { totals, history, tables } = await recordsOf(player);
  expect([totals.games, history.length, tables.marathon.length]).toEqual([3, 3, 3]);
});

test("full storage is reported, and the save is stored once there is room", async ({
  player,
  page,
}) => {
  await playAPiece(player);
  await fillStorage(page);
  await player.press("Escape");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  expect((await downloadSaves(page)).files).toHaveProperty([`stackwell-data/${GAME}`]);
  await page.evaluate(() => localStorage.removeItem("filler"));
  await player.setHidden(true);
  expect(await player.stored()).toHaveProperty([GAME]);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("with storage blocked it says so, plays, and offers the saves", async ({ player, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  });
  await playAPiece(player);
  await expect(page.getByRole("alert")).toContainText("blocks storage");
  await player.chooseBoard("sprig");
  expect((await downloadSaves(page)).files).toHaveProperty([`stackwell-data/${GAME}`]);
});

test("damaged storage is set aside by the game", async ({ player, page }) => {
  await page.addInitScript(() => localStorage.setItem("stackwell/saves/records.sav", "?!"));
  await player.visit();
  expect(Object.keys(await player.stored())).toEqual(["records.sav.bad"]);
});
