/** Which board to install for, given what the handheld is set up as. */

import { UserError } from "../files";
import { boardNamed, site, type Board } from "../site";
import type { Connection } from "./connection";
import { hasLauncher, type Contents } from "./device";
import { fetchListing } from "./release";
import { DeviceError } from "./repl";

/** Another board's build drives other pins, so a change is never made unasked. */
export async function chooseBoard(connection: Connection, contents: Contents, wanted: Board) {
  const { listing, owner } = connection;
  const withLauncher = boardNamed(listing.launcher.board);
  if (hasLauncher(connection)) {
    if (wanted !== withLauncher) {
      const labels = { keep: `Install for ${withLauncher.name}` };
      await owner.choose(`This is a ${withLauncher.name}, not a ${wanted.name}.`, labels);
    }
    return withLauncher;
  }
  if (wanted.id === listing.launcher.board) {
    throw new UserError(
      `${wanted.name} runs the game from its maker's menu, and this is ${connection.firmware.machine}.`,
    );
  }
  if (!listing.boardFiles.some((path) => contents.files.has(path))) return wanted;
  const installed = await installedBoard(connection);
  if (installed === wanted) return wanted;
  const change = `Change it to ${wanted.name}`;
  if (!installed) {
    const question =
      "This handheld was set up from a board file of your own, or by a later release. To keep its wiring, install from a terminal with that file.";
    await owner.choose(question, { change });
    return wanted;
  }
  const labels = { keep: `Install for ${installed.name}`, change };
  const choice = await owner.choose(`This handheld is set up as ${installed.name}.`, labels);
  return choice === "keep" ? installed : wanted;
}

/** The built-in board with its settings. Someone's own file may have the same name. */
export async function installedBoard({ ask }: Connection): Promise<Board | undefined> {
  try {
    const [id] = await ask('tell(__import__("stackwell_board").ID)');
    const board = site.boards.find((board) => board.id === id);
    if (!board) return undefined;
    const [isIt] = await ask((await fetchListing(board.release)).isThisBoard);
    return isIt ? board : undefined;
  } catch (error) {
    if (error instanceof DeviceError) return undefined;
    throw error;
  }
}
