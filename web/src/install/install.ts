/** What the owner can have done to a board that runs MicroPython. Each job notes its outcome. */

import { UserError } from "../files";
import type { Board } from "../site";
import { write } from "./board-files";
import type { Connection } from "./connection";
import { checkFirmware, chipOf, hasLauncher, shortfall, survey, type Contents } from "./device";
import { chooseBoard, installedBoard } from "./installed-board";
import { offerToPutBack, putBack, saveFiles } from "./keep-files";
import { latestBackup, planInstall, type Plan } from "./plan";
import { fetchRelease } from "./release";
import { call } from "./repl";
import { sync, type Saves } from "./sync";

/** `board` is the one that was settled on, and `chip` that of an image which is now needed. */
export type Job = (
  connection: Connection,
  board: Board,
  saves: Saves,
) => Promise<{ board?: Board; chip?: string }>;

const BY_TERMINAL = "Install from a terminal, which changes the firmware and keeps your files.";

/** As `stackwell flash` does. */
export const install: Job = async (connection, wanted, saves) => {
  const problem = shortfall(connection);
  if (!problem) await offerToPutBack(connection, saves);
  const contents = await survey(connection);
  const board = await chooseBoard(connection, contents, wanted);
  if (problem) {
    await agreeToImage(connection, board, problem);
    return saveForImage(connection, board);
  }
  await installFor(connection, board, contents);
  return { board };
};

export const prepareForImage: Job = async (connection, wanted) =>
  saveForImage(connection, await chooseBoard(connection, await survey(connection), wanted));

export const putFilesBack: Job = async (connection, _board, saves) => {
  if (shortfall(connection)) throw new UserError("The board still has its old firmware.");
  await putBack(connection, saves);
  return {};
};

/** An earlier release could not read saves in a later format, so it is never given any. */
export const syncSaves: Job = async (connection, _board, saves) => {
  const { listing, owner } = connection;
  await offerToPutBack(connection, saves);
  const contents = await survey(connection);
  const pack = contents.files.get(listing.pack);
  if (!pack) throw new UserError("Stackwell is not on this board. Install it first.");
  let bothWays = listing.files.some(({ sha256 }) => sha256 === pack.sha256);
  if (!bothWays) {
    const board = shortfall(connection) ? undefined : await installedBoard(connection);
    const question = "The handheld has another build of Stackwell, which may not read these saves.";
    const here = { here: "Only bring its saves here" };
    const labels: Record<string, string> = board ? { both: "Update it and sync", ...here } : here;
    bothWays = (await owner.choose(question, labels)) === "both";
    if (board && bothWays) await installFor(connection, board, contents);
  }
  await sync(connection, saves, bothWays);
  return {};
};

async function installFor(connection: Connection, board: Board, contents: Contents) {
  const { owner } = connection;
  owner.report("Downloading the game…");
  const release = await fetchRelease(board.release);
  checkFirmware(connection, release);
  const plan = planInstall(release, contents);
  // With no main.py, an install was cut off, and its owner may not have read this.
  const earlier = contents.files.has(release.main) ? null : latestBackup(contents.top);
  if (earlier) owner.note(`Your main.py is kept as ${earlier}.`);
  await prepare(plan, connection);
  await write(connection, new Map(plan.copy.map(({ path, content }) => [path, content])));
  const start = hasLauncher(connection) ? "Choose it among the games" : "The game is starting";
  const done = plan.copy.length ? "Installed and verified" : "Already up to date";
  owner.note(`${done} for ${board.name}. ${start}.`);
}

async function prepare(plan: Plan, { ask, owner }: Connection): Promise<void> {
  for (const path of plan.remove) await ask(call("os.remove", path));
  for (const folder of plan.removeFolders) await ask(call("os.rmdir", folder));
  if (plan.rename) {
    await ask(call("os.rename", ...plan.rename));
    owner.note(`Your main.py is kept as ${plan.rename[1]}.`);
  }
  for (const folder of plan.makeFolders) await ask(call("os.mkdir", folder));
}

async function agreeToImage(connection: Connection, board: Board, problem: string) {
  if (hasLauncher(connection)) {
    throw new UserError(`${problem} Install its maker's current firmware.`);
  }
  if (!board.images[chipOf(connection)]) throw new UserError(`${problem} ${BY_TERMINAL}`);
  await connection.owner.choose(
    `${problem} The one-file image has a build that suits it, but no Wi-Fi, Bluetooth or modules of the board's maker. It erases the board, so your files are saved first and put back afterwards.`,
    { yes: "Save my files and go on" },
  );
}

async function saveForImage(connection: Connection, board: Board) {
  const chip = chipOf(connection);
  if (!board.images[chip])
    throw new UserError(`There is no image for ${board.name} on an ${chip}.`);
  await saveFiles(connection);
  connection.owner.note(
    "Copy the image below to the drive that appears, then put your files back.",
  );
  return { board, chip };
}
