import { unzipSync, unzlibSync } from "fflate";

export type Files = Map<string, Uint8Array>;

/** An error whose message is written for the player. */
export class UserError extends Error {}

export function sameBytes(a: Uint8Array | undefined, b: Uint8Array | undefined): boolean {
  return a && b ? a.length === b.length && a.every((byte, i) => byte === b[i]) : a === b;
}

export function toBase64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export function fromBase64(text: string): Uint8Array {
  return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
}

export async function fetchBytes(url: string): Promise<Uint8Array<ArrayBuffer>> {
  try {
    const response = await fetch(url);
    if (response.ok) return new Uint8Array(await response.arrayBuffer());
  } catch {
    // Reported below, as a missing file is.
  }
  throw new UserError("Part of Stackwell could not be downloaded. Go online and reload the page.");
}

/** See `Files.add_bundle` in tools/web/site.py. */
export async function fetchBundle(url: string): Promise<Files> {
  return new Map(Object.entries(unzipSync(unzlibSync(await fetchBytes(url)))));
}
