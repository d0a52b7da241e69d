/** Saves on their way into and out of the browser. Only a file's envelope is looked at here. */

import { buf as crc32 } from "crc-32";
import { unzipSync, zipSync, type UnzipFileInfo } from "fflate";
import { UserError, type Files } from "../files";
import { site } from "../site";

const { folder, maxFileBytes, maxReplayBytes, replayMagic, versions } = site.saves;
const MAX_TOTAL_BYTES = 2 << 20;
const MAX_FILES = 500;
const SAVE_NAME = /^[^./\\:][^/\\:]{0,99}\.(sav|replay|board|input|history)((\.\d)?\.bad)*$/i;

/** Files as the player chose them: a folder's together, and a loose file by itself. */
export type Chosen = File[][];

export interface Upload {
  /** As the merge takes them. */
  sources: Files[];
  /** A sentence for each file that was left out. */
  problems: string[];
}

/** A zip of the save folder, which `stackwell restore` takes as it is or unpacked. */
export function toZip(saves: Files): Blob {
  const entries = [...saves].map(([name, content]) => [`${folder}/${name}`, content] as const);
  return new Blob([zipSync(Object.fromEntries(entries))], { type: "application/zip" });
}

function magicOf(content: Uint8Array): string {
  return String.fromCharCode(...content.subarray(0, 4));
}

/** The envelope is the magic, the version, the version inverted, the payload and a CRC-32. */
function problemWith(name: string, content: Uint8Array): string | null {
  if (name.endsWith(".bad")) return null; // the merge takes it back if it is sound
  const [version = 0, inverted = 0] = content.subarray(4);
  const newest = versions[magicOf(content)];
  if (!newest && isReplayName(name)) return `${name} is not a Stackwell replay.`;
  if (!newest || (version ^ inverted) !== 0xff) return `${name} is damaged, or not Stackwell's.`;
  if (version > newest) return `${name} is from a newer version of Stackwell.`;
  const stated = new DataView(content.slice(-4).buffer).getInt32(0, true);
  return crc32(content.subarray(0, -4)) === stated ? null : `${name} is damaged.`;
}

function isReplayName(name: string): boolean {
  return name.toLowerCase().endsWith(".replay");
}

export function holdsOnlyReplays(sources: Files[]): boolean {
  return sources.every((files) => [...files.values()].every((it) => magicOf(it) === replayMagic));
}

/** The saves among some folders, loose files and zips. */
export async function readSaves(chosen: Chosen): Promise<Upload> {
  const budget = new Budget();
  const found: Files[] = [];
  for (const files of chosen) {
    const together: Files = new Map();
    for (const file of files) {
      const magic = magicOf(await bytesOf(file.name, file.slice(0, 4)));
      if (magic in versions || SAVE_NAME.test(file.name)) {
        if (isReplayName(file.name)) checkSize(file.name, file.size, maxReplayBytes);
        budget.spend(file.name, file.size);
        together.set(file.name, await bytesOf(file.name, file));
      } else if (files.length === 1 && file.name.toLowerCase().endsWith(".zip")) {
        checkSize(file.name, file.size, MAX_TOTAL_BYTES);
        found.push(...unzip(file.name, await bytesOf(file.name, file), budget));
      }
    }
    found.push(together);
  }
  if (!found.some((files) => files.size)) {
    const [only, ...others] = chosen.flat();
    const what = only && !others.length ? only.name : "what you chose";
    throw new UserError(
      `There are no Stackwell saves in ${what}. Choose a zip from “Download saves”, or .sav, .replay and .board files.`,
    );
  }
  const sound = found.map((files) => new Map([...files].filter((file) => !problemWith(...file))));
  return {
    sources: sound.filter((files) => files.size),
    problems: found.flatMap((files) => [...files].flatMap((file) => problemWith(...file) ?? [])),
  };
}

/** The least deep folders of saves: `stackwell backup` keeps those that it replaced further down. */
function unzip(name: string, archive: Uint8Array, budget: Budget): Files[] {
  const partsOf = (path: string) => path.split(/[/\\]/);
  const baseName = (path: string) => partsOf(path).pop() ?? "";
  const depth = (path: string) => partsOf(path).length;
  const paths: string[] = [];
  const list = (entry: UnzipFileInfo) => {
    if (SAVE_NAME.test(baseName(entry.name))) paths.push(entry.name);
    return false;
  };
  try {
    unzipSync(archive, { filter: list });
    const inFolder = paths.filter((path) => partsOf(path).at(-2) === folder);
    const wanted = new Set(inFolder.length ? inFolder : paths);
    const least = [...wanted].reduce((least, path) => Math.min(least, depth(path)), Infinity);
    const filter = (entry: UnzipFileInfo) => {
      if (!wanted.has(entry.name) || depth(entry.name) > least) return false;
      budget.spend(entry.name, entry.originalSize);
      return true;
    };
    const entries = Object.entries(unzipSync(archive, { filter }));
    const folders = new Map<string, Files>();
    for (const [path, content] of entries) {
      const name = baseName(path);
      const where = path.slice(0, -name.length);
      folders.set(where, (folders.get(where) ?? new Map<string, Uint8Array>()).set(name, content));
    }
    return [...folders.values()];
  } catch (error) {
    throw error instanceof UserError ? error : new UserError(`${name} is not a readable zip file.`);
  }
}

/** Refuses too much before any of it is read or unpacked. */
class Budget {
  #bytes = 0;
  #files = 0;

  spend(name: string, size: number): void {
    checkSize(name, size, maxFileBytes);
    checkSize("This set of saves", (this.#bytes += size), MAX_TOTAL_BYTES);
    if (++this.#files > MAX_FILES) {
      throw new UserError(`That is too many files: the limit is ${MAX_FILES}.`);
    }
  }
}

function checkSize(name: string, size: number, limit: number): void {
  if (size <= limit) return;
  const stated = limit >= 1 << 20 ? `${limit >> 20} MB` : `${limit.toLocaleString("en")} bytes`;
  throw new UserError(`${name} is too large: the limit is ${stated}.`);
}

async function bytesOf(name: string, file: Blob): Promise<Uint8Array> {
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new UserError(`${name} could not be read.`);
  }
}
