/** Saves a board's files before a one-file image erases them, and puts them back afterwards. */

import { sameBytes, UserError, type Files } from "../files";
import { site } from "../site";
import { list, makeFolder, read, textOf, write } from "./board-files";
import type { Connection } from "./connection";
import { dropCopy, loadCopy, storeCopy, waitingCopies, zipOf, type Tree } from "./copies";
import { survey } from "./device";
import { isOurs, nextBackup } from "./plan";
import { sha256 } from "./release";
import { call } from "./repl";
import { mergeIntoBoard, readSaves, savesAmong, type Saves } from "./sync";

const ZIP = "stackwell-board-files.zip";
const MAIN = "main.py";
const RUN_AT_START = ["boot.py", MAIN];

/** The board then restarts as the drive that takes an image. */
export async function saveFiles(connection: Connection): Promise<void> {
  const found = await list(connection);
  const paths = [...found.keys()].filter((path) => found.get(path) !== null);
  const files = await read(connection, paths);
  const tree: Tree = new Map([...found.keys()].map((path) => [path, files.get(path) ?? null]));
  connection.owner.download(ZIP, zipOf(tree));
  await storeCopy(connection.firmware.serial, tree);
  connection.owner.note(
    `Its ${files.size} files are checked, kept in this browser, and downloaded as ${ZIP}.`,
  );
  connection.restart = "bootloader";
}

/** Before other work on a board whose files are waiting. */
export async function offerToPutBack(connection: Connection, saves: Saves): Promise<void> {
  const keys = await waitingCopies(connection.firmware.serial);
  if (!keys.length) return;
  const question = "This browser has files that were saved from this board.";
  const labels = { yes: "Put them back", later: "Not now", never: "Forget them" };
  const choice = await connection.owner.choose(question, labels);
  if (choice === "yes") await putBack(connection, saves);
  if (choice === "never") await Promise.all(keys.map(dropCopy));
}

export async function putBack(connection: Connection, saves: Saves): Promise<void> {
  const keys = await waitingCopies(connection.firmware.serial);
  if (!keys.length) throw new UserError("The files in this browser are from another board.");
  for (const key of keys) {
    const tree = await loadCopy(key);
    const files = await ownersFiles(connection, tree);
    const newer = await readSaves(connection);
    // Options come from the copy: the board's are the defaults of a game that has just started.
    if (newer.size) await mergeIntoBoard(connection, saves, newer, savesAmong(files));
    const present = await list(connection);
    for (const folder of ownersFolders(connection, tree, files))
      await makeFolder(connection, folder);
    await write(
      connection,
      await thoseThatFit(connection, await missing(connection, files, present)),
    );
    await setAsideBrokenBoot(connection, new Map<string, unknown>([...present, ...tree]));
    await dropCopy(key);
  }
  connection.owner.note("Your files are back on the board.");
}

/** Not those of the game that was there, which the new one replaces. */
async function ownersFiles({ listing }: Connection, tree: Tree): Promise<Files> {
  const game = new Map(listing.files.map(({ path, sha256 }) => [path, sha256]));
  const files: Files = new Map();
  for (const [path, content] of tree) {
    if (!content || isOurs(path, listing)) continue;
    if (path === MAIN ? game.get(MAIN) !== (await sha256(content)) : !game.has(path)) {
      files.set(path, content);
    }
  }
  return files;
}

/** An empty folder of the old game's could hide the new one's. */
function ownersFolders({ listing }: Connection, tree: Tree, files: Files): string[] {
  const isInside = (path: string, folder: string) => `${path}/`.startsWith(`${folder}/`);
  return [...tree.keys()]
    .filter((path) => !tree.get(path))
    .filter(
      (folder) =>
        !listing.packageFolders.some((ours) => isInside(folder, ours)) ||
        [...files.keys()].some((path) => isInside(path, folder)),
    );
}

/** A file that is on the board stays: it is back already, or it is newer than the copy. */
async function missing(
  connection: Connection,
  files: Files,
  present: Map<string, unknown>,
): Promise<Files> {
  const isSave = (path: string) => path.startsWith(`${site.saves.folder}/`);
  const isMerged = (path: string) => isSave(path) && present.has(path);
  const paths = [...files.keys()].filter((path) => !isMerged(path));
  const onBoard = await read(
    connection,
    paths.filter((path) => typeof present.get(path) === "number"),
  );
  const wanted: Files = new Map();
  // Saves go first, in case not all fits, and what runs at the start never runs without the rest.
  const order = (path: string) => (isSave(path) ? -2 : RUN_AT_START.indexOf(path));
  for (const path of paths.sort((a, b) => order(a) - order(b))) {
    const content = files.get(path);
    if (!content || sameBytes(content, onBoard.get(path))) continue;
    if (!present.has(path)) {
      wanted.set(path, content);
    } else if (path === MAIN) {
      const backup = nextBackup([...present.keys(), ...paths]);
      wanted.set(backup, content);
      connection.owner.note(`Your main.py is kept as ${backup}.`);
    } else {
      connection.owner.note(`The board's newer ${textOf(path)} stays.`);
    }
  }
  return wanted;
}

/** Room must be left for saves. */
async function thoseThatFit(connection: Connection, files: Files): Promise<Files> {
  const { blockSize, freeBlocks } = await survey(connection);
  const { blockOverhead, spareBlocks } = connection.listing;
  let room = freeBlocks - spareBlocks;
  const fitting: Files = new Map();
  for (const [path, content] of files) {
    const blocks = Math.ceil(content.length / (blockSize - blockOverhead));
    if (blocks > room) {
      connection.owner.note(`${textOf(path)} does not fit, and is only in ${ZIP}.`);
    } else {
      fitting.set(path, content);
      room -= blocks;
    }
  }
  return fitting;
}

async function setAsideBrokenBoot({ ask, owner }: Connection, taken: Map<string, unknown>) {
  let name = "boot_before_stackwell.py";
  while (taken.has(name)) name = name.replace(".", "_.");
  for (const cause of await ask(call("set_aside_broken_boot", name))) {
    owner.note(
      `Your boot.py now fails (${String(cause)}) and would stop the game, so it is kept as ${name}.`,
    );
  }
}
