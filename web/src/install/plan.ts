/**
 * Works out what must change on a board. It follows `stackwell_host/install/plan.py`, and
 * tests/plan.spec.ts holds the two to the same answers.
 */

import { UserError } from "../files";
import type { Contents } from "./device";
import type { Listing, Release, ReleaseFile } from "./release";

const BACKUP = /^main_before_stackwell(?:_([0-9]+))?\.py$/;

/** Carried out in the order of its fields. */
export interface Plan {
  remove: string[];
  removeFolders: string[];
  rename: [string, string] | null;
  makeFolders: string[];
  copy: ReleaseFile[];
}

/** main.py goes first and comes back last, so a copy that is cut off never boots a mixture. */
export function planInstall(release: Release, contents: Contents): Plan {
  refuseHiders(release, contents);
  refuseAddedModes(release, contents);
  const { files, main } = release;
  const paths = files.map((file) => file.path);
  const held = (file: ReleaseFile) => contents.files.get(file.path)?.sha256 === file.sha256;
  const stored = [...contents.files.keys()];
  const remove = stored.filter((path) => isOurs(path, release) && !paths.includes(path)).sort();
  if (!remove.length && files.every(held)) {
    return { remove, removeFolders: [], rename: null, makeFolders: [], copy: [] };
  }
  const mainIsOurs = files.some((file) => file.path === main && held(file));
  if (mainIsOurs) remove.unshift(main);
  else if (main.includes("/") && contents.files.has(main)) {
    throw new UserError(`/${main} on the board is not Stackwell's. Rename its folder.`);
  }
  const inUse = foldersOf([...stored, ...paths].filter((path) => !remove.includes(path)));
  const emptied = contents.folders.filter(
    (folder) => ![...release.sharedFolders, ...inUse].includes(folder),
  );
  const copy = files.filter((file) => file.path === main || !held(file));
  // These go before their successors come: a large screen leaves no room for both.
  const large = (path: string) => /\.(pack|theme)$/.test(path);
  const replaced = copy.map((file) => file.path).filter((path) => stored.includes(path));
  const plan: Plan = {
    remove: [...remove, ...replaced.filter(large)],
    removeFolders: emptied.sort().reverse(),
    rename: !mainIsOurs && contents.top.includes(main) ? [main, nextBackup(contents.top)] : null,
    makeFolders: foldersOf(paths).filter((folder) => !contents.folders.includes(folder)),
    copy,
  };
  refuseOverflow(plan, release, contents);
  return plan;
}

/** Whether it is a module of ours, from this release or another, or a copy that was cut off. */
export function isOurs(path: string, release: Omit<Listing, "files">): boolean {
  const { packageFolders, boardFiles, partial } = release;
  const inPackage = packageFolders.some((folder) => path.startsWith(`${folder}/`));
  return [...boardFiles, partial].includes(path) || (inPackage && /\.m?py$/.test(path));
}

function foldersOf(paths: string[]): string[] {
  const folders = paths.flatMap((path) =>
    [...path.matchAll(/\//g)].map((slash) => path.slice(0, slash.index)),
  );
  return [...new Set(folders)].sort();
}

function backupNumber(name: string): number {
  const match = BACKUP.exec(name);
  return match ? Number(match[1] ?? 1) : 0;
}

export function latestBackup(names: string[]): string | undefined {
  return names.filter(backupNumber).sort((a, b) => backupNumber(b) - backupNumber(a))[0];
}

export function nextBackup(names: string[]): string {
  const last = backupNumber(latestBackup(names) ?? "");
  return last ? `main_before_stackwell_${last + 1}.py` : "main_before_stackwell.py";
}

function refuseHiders({ modules }: Release, { top }: Contents): void {
  const hider = top.find((name) => modules.includes(name.replace(/\.m?py$/, "")));
  if (hider) {
    throw new UserError(`/${hider} on the board would hide part of the game. Rename or remove it.`);
  }
}

/** Only the command can build those into a new release. */
function refuseAddedModes({ addedModes }: Release, { files }: Contents): void {
  const added = [...files.keys()].filter((path) => path.startsWith(`${addedModes}/`));
  if (added.length) {
    const names = added.map((path) => path.slice(addedModes.length + 1)).join(", ");
    throw new UserError(
      `This handheld has modes of your own (${names}), which the page cannot keep, so nothing ` +
        "was changed. Upgrade it with stackwell flash.",
    );
  }
}

function refuseOverflow(plan: Plan, release: Release, contents: Contents): void {
  const usable = contents.blockSize - release.blockOverhead;
  const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);
  // Rounded down: a small file may have no block of its own.
  const freed = (path: string) => Math.floor((contents.files.get(path)?.size ?? 0) / usable);
  const kept = (path: string) => (plan.remove.includes(path) ? 0 : freed(path));
  const growth = plan.copy.map(({ path, content }) =>
    Math.max(0, Math.ceil(content.length / usable) - kept(path)),
  );
  // Any other old file stays until its successor is whole.
  const inFlight = Math.max(...plan.copy.map((file) => kept(file.path)));
  const folders = release.blocksPerFolder * plan.makeFolders.length;
  const needed = sum(growth) + inFlight + folders + release.spareBlocks;
  const short = needed - contents.freeBlocks - sum(plan.remove.map(freed));
  if (short > 0) {
    const kilobytes = Math.ceil((short * contents.blockSize) / 1024);
    throw new UserError(
      `The board's flash is too full, so nothing was changed. Free ${kilobytes} KB and try again.`,
    );
  }
}
