/** The game as built for one board, with the installer's facts. See `tools/web/site.py`. */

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
  messagePrefix: string;
  oldest: [number, number];
  mpyFormat: [number, number];
  architectures: number[];
  /** Those of the board's pins that a Pico W's firmware takes for itself. */
  radioPins: number[];
  modules: string[];
  packageFolders: string[];
  boardFiles: string[];
  themeFolder: string;
  main: string;
  partial: string;
  chunk: number;
  blockOverhead: number;
  blocksPerFolder: number;
  spareBlocks: number;
}

type Listing = Omit<Release, "files"> & { files: { path: string; sha256: string; url: string }[] };

export async function fetchRelease(url: string): Promise<Release> {
  const listing = JSON.parse(new TextDecoder().decode(await fetchBytes(url))) as Listing;
  const files = listing.files.map(async ({ path, sha256, url }) => {
    const content = await fetchBytes(url);
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
    if (Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") !== sha256) {
      throw new UserError(`${path} was damaged in its download, so nothing was changed.`);
    }
    return { path, sha256, content };
  });
  return { ...listing, files: await Promise.all(files) };
}
