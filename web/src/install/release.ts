/** The game as built for one board, with the installer's facts. See `tools/web/install.py`. */

import { fetchBytes, UserError } from "../files";

export interface ReleaseFile {
  path: string;
  sha256: string;
  content: Uint8Array;
}

export interface Release {
  /** In the order of copying, with main.py last. */
  files: ReleaseFile[];
  /** Python for the board: the same that `stackwell flash` sends. */
  agent: string;
  identify: string;
  isThisBoard: string;
  messagePrefix: string;
  oldest: [number, number];
  leastHeap: number;
  mpyFormat: [number, number];
  architectures: number[];
  /** Those of the board's pins that a Pico 2 W's firmware takes for itself. */
  radioPins: number[];
  /** The maker's firmware that has a menu of games, and the one board that goes with it. */
  launcher: { machine: string; board: string };
  modules: string[];
  roots: string[];
  packageFolders: string[];
  sharedFolders: string[];
  boardFiles: string[];
  /** The folder with the files of the modes that `stackwell flash --mode-file` built in. */
  addedModes: string;
  pack: string;
  main: string;
  partial: string;
  chunk: number;
  line: number;
  blockOverhead: number;
  blocksPerFolder: number;
  spareBlocks: number;
}

/** A release without the content of its files. */
export type Listing = Omit<Release, "files"> & {
  files: { path: string; sha256: string; url: string }[];
};

export async function fetchListing(url: string): Promise<Listing> {
  return JSON.parse(new TextDecoder().decode(await fetchBytes(url))) as Listing;
}

export async function fetchRelease(url: string): Promise<Release> {
  const listing = await fetchListing(url);
  const files = listing.files.map(async (file) => {
    const content = await fetchBytes(file.url);
    if ((await sha256(content)) !== file.sha256) {
      throw new UserError(`${file.path} was damaged in its download, so nothing was changed.`);
    }
    return { path: file.path, sha256: file.sha256, content };
  });
  return { ...listing, files: await Promise.all(files) };
}

export async function sha256(content: Uint8Array): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content.slice()));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
