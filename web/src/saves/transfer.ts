/** Saves on their way into and out of the browser. Only a file's envelope is looked at. */

import { buf as crc32 } from "crc-32";
import { unzipSync, zipSync, type UnzipFileInfo } from "fflate";
import { UserError, type Files } from "../files";
import { site } from "../site";

const { folder, maxFileBytes, maxReplayBytes, replayMagic, versions } = site.saves;
const MAX_TOTAL_BYTES = 2 << 20;
const MAX_FILES = 500;
const SAVE_NAME = /^[^./\\:][^/\\:]{0,99}\.(sav|replay|board)$/;
const REPLAY_SUFFIX = ".replay";

export interface Upload {
  files: Files;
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
  const [version = 0, inverted = 0] = content.subarray(4);
  const newest = versions[magicOf(content)];
  if (!newest || (version ^ inverted) !== 0xff) return `${name} is damaged, or not Stackwell's.`;
  if (version > newest) return `${name} is from a newer version of Stackwell.`;
  const stated = new DataView(content.slice(-4).buffer).getInt32(0, true);
  return crc32(content.subarray(0, -4)) === stated ? null : `${name} is damaged.`;
}

export function isReplay(file: File): boolean {
  return file.name.toLowerCase().endsWith(REPLAY_SUFFIX);
}

export async function readReplay(file: File): Promise<Uint8Array> {
  checkSize(file.name, file.size, maxReplayBytes);
  const content = await bytesOf(file);
  if (magicOf(content) !== replayMagic)
    throw new UserError(`${file.name} is not a Stackwell replay.`);
  const problem = problemWith(file.name, content);
  if (problem) throw new UserError(problem);
  return content;
}

/** The saves among some loose files and zips. */
export async function readSaves(given: File[]): Promise<Upload> {
  const budget = new Budget();
  const found: Files = new Map();
  for (const file of given) {
    if (file.name.toLowerCase().endsWith(".zip")) {
      checkSize(file.name, file.size, MAX_TOTAL_BYTES);
      for (const entry of unzip(file.name, await bytesOf(file), budget)) found.set(...entry);
    } else if (SAVE_NAME.test(file.name)) {
      budget.spend(file.name, file.size);
      found.set(file.name, await bytesOf(file));
    }
  }
  if (!found.size) {
    const what = given.length === 1 ? given[0]?.name : "what you chose";
    throw new UserError(
      `There are no Stackwell saves in ${what ?? ""}. Choose a zip from “Download saves”, or .sav, .replay and .board files.`,
    );
  }
  const files = new Map([...found].filter((entry) => !problemWith(...entry)));
  return { files, problems: [...found].flatMap((entry) => problemWith(...entry) ?? []) };
}

function unzip(name: string, archive: Uint8Array, budget: Budget): [string, Uint8Array][] {
  const baseName = (path: string) => path.split(/[/\\]/).pop() ?? "";
  const filter = (entry: UnzipFileInfo) => {
    // `stackwell backup` keeps the files that it replaced beside the current ones.
    if (!SAVE_NAME.test(baseName(entry.name)) || /stackwell-replaced[/\\]/.test(entry.name)) {
      return false;
    }
    budget.spend(entry.name, entry.originalSize);
    return true;
  };
  try {
    const entries = Object.entries(unzipSync(archive, { filter }));
    return entries.map(([path, content]) => [baseName(path), content]);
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

async function bytesOf(file: File): Promise<Uint8Array> {
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new UserError(`${file.name} could not be read.`);
  }
}
