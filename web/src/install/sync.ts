/** Brings a handheld's saves and this browser's together, by the one merge. */

import { UserError, type Files } from "../files";
import type { Merge, Merged } from "../saves/merge";
import { site } from "../site";
import { list, makeFolder, pathOf, read, remove, textOf, write } from "./board-files";
import type { Connection } from "./connection";

/** The game's side of it. */
export interface Saves {
  merge: Merge;
  addSaves(sources: Files[]): Promise<Merged>;
}

const { folder, maxFileBytes } = site.saves;
const OPTIONS = "options.sav"; // each side keeps its own: they hold the buttons and the brightness

/** With `bothWays` false the handheld is only read. */
export async function sync(connection: Connection, saves: Saves, bothWays: boolean) {
  const theirs = await readSaves(connection);
  const here = await saves.addSaves([withoutOptions(theirs)]);
  remark(connection, here);
  connection.owner.note(`This browser ${gain(here)}.`);
  if (!bothWays) return;
  const there = await mergeIntoBoard(connection, saves, theirs, withoutOptions(here.files));
  connection.owner.note(`The handheld ${gain(there)}.`);
}

export async function readSaves(connection: Connection): Promise<Files> {
  const found = [...(await list(connection, folder))].filter(([, size]) => size !== null);
  if (found.some(([, size]) => Number(size) > maxFileBytes)) {
    throw new UserError(`A file in the handheld's ${folder} is over 1 MB. Move it elsewhere.`);
  }
  const paths = found.map(([path]) => path);
  return savesAmong(await read(connection, paths));
}

/** From paths on a board to names in the save folder. */
export function savesAmong(files: Files): Files {
  const inside = [...files].filter(([path]) => path.startsWith(`${folder}/`));
  const named = inside.map(
    ([path, data]) => [textOf(path.slice(folder.length + 1)), data] as const,
  );
  return new Map(named.filter(([name]) => !name.includes("/")));
}

/** `current` is what the board holds. */
export async function mergeIntoBoard(
  connection: Connection,
  saves: Saves,
  current: Files,
  source: Files,
): Promise<Merged> {
  const merged = saves.merge(current, [source]);
  const onBoard = (name: string) => `${folder}/${pathOf(name)}`;
  if (merged.changed.size) await makeFolder(connection, folder);
  await write(
    connection,
    new Map([...merged.changed].map(([name, data]) => [onBoard(name), data])),
  );
  for (const name of merged.removed) await remove(connection, onBoard(name));
  return merged;
}

function withoutOptions(files: Files): Files {
  return new Map([...files].filter(([name]) => name !== OPTIONS));
}

function remark({ owner }: Connection, { remarks }: Merged): void {
  for (const sentence of remarks) owner.note(`${sentence}.`);
}

function gain({ changed, summary }: Merged): string {
  return changed.size ? `got ${summary}` : "had everything already";
}
