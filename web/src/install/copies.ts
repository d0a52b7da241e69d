/** Copies of all that a board holds, kept in this browser until they have been put back. */

import { zipSync } from "fflate";
import { fromBase64, toBase64, UserError } from "../files";
import { textOf } from "./board-files";

/** By path, with null for a folder. */
export type Tree = Map<string, Uint8Array | null>;

// Not localStorage, whose few megabytes are for the saves.
const CACHE = "stackwell-board-copies";

export async function storeCopy(serial: string, tree: Tree): Promise<void> {
  const entries = [...tree].map(([path, content]) => [path, content && toBase64(content)]);
  const key = `./board-copy/${encodeURIComponent(serial)}/${Date.now()}`;
  try {
    await (await caches.open(CACHE)).put(key, Response.json(entries));
  } catch {
    throw new UserError(
      "This browser cannot store the board's files, so nothing was changed. Install from a terminal, which keeps them.",
    );
  }
}

/** The keys of the copies of that board, or of any, newest first. */
export async function waitingCopies(serial?: string): Promise<string[]> {
  const part = `/board-copy/${serial === undefined ? "" : `${encodeURIComponent(serial)}/`}`;
  const keys = await caches.open(CACHE).then(
    (cache) => cache.keys(),
    () => [], // storage is blocked
  );
  return keys
    .map(({ url }) => url)
    .filter((url) => url.includes(part))
    .reverse();
}

export async function loadCopy(key: string): Promise<Tree> {
  const stored = await caches.match(key, { cacheName: CACHE });
  const entries = ((await stored?.json()) ?? []) as [string, string | null][];
  return new Map(entries.map(([path, text]) => [path, text === null ? null : fromBase64(text)]));
}

export async function dropCopy(key: string): Promise<void> {
  await (await caches.open(CACHE)).delete(key);
}

/** For the owner to keep. `stackwell restore` and the page's Load take the saves from it. */
export function zipOf(tree: Tree): Blob {
  const entries = [...tree].map(
    ([path, content]) =>
      [textOf(path) + (content ? "" : "/"), content ?? new Uint8Array()] as const,
  );
  return new Blob([zipSync(Object.fromEntries(entries))], { type: "application/zip" });
}
