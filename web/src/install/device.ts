/** What a connected board is and what it holds. It follows `stackwell_host/install/device.py`. */

import { UserError } from "../files";
import type { Connection } from "./connection";
import type { Listing } from "./release";
import { call } from "./repl";

/** `files` and `folders` cover only the places that the game uses; `top` is every name in /. */
export interface Contents {
  blockSize: number;
  freeBlocks: number;
  top: string[];
  files: Map<string, { size: number; sha256: string }>;
  folders: string[];
}

type Volume = [blockSize: number, freeBlocks: number, top: string[]];
type Entry = [path: string, size: number, sha256: string | null];

export async function survey({ ask, listing }: Connection): Promise<Contents> {
  const messages = await ask(call("survey", listing.roots));
  const [[blockSize, freeBlocks, top], ...found] = messages as [Volume, ...Entry[]];
  const files: Contents["files"] = new Map();
  const folders = top.filter((name) => listing.sharedFolders.includes(name));
  for (const [path, size, sha256] of found) {
    if (sha256) files.set(path, { size, sha256 });
    else folders.push(path);
  }
  return { blockSize, freeBlocks, top, files, folders };
}

export function chipOf({ firmware }: Connection): string {
  return firmware.machine.includes("RP2350") ? "RP2350" : "RP2040";
}

/** Whether it runs a maker's firmware with a menu of games, which must stay. */
export function hasLauncher({ firmware, listing }: Connection): boolean {
  return firmware.machine.includes(listing.launcher.machine);
}

/** Why its MicroPython must make way for the official build, if it must. */
export function shortfall({ firmware, listing }: Connection): string | null {
  const [major = 0, minor = 0] = firmware.version;
  const [oldestMajor, oldestMinor] = listing.oldest;
  if ((major - oldestMajor || minor - oldestMinor) < 0) {
    return `MicroPython ${firmware.version.join(".")} is too old: the game needs ${listing.oldest.join(".")} or later.`;
  }
  if (firmware.heap >= listing.leastHeap) return null;
  const [has, needs] = [firmware.heap, listing.leastHeap].map((n) => n.toLocaleString("en"));
  return `This build of MicroPython has ${has} bytes of memory, and the game needs ${needs}.`;
}

/** Refuse firmware that could not load `release`. */
export function checkFirmware({ firmware }: Connection, release: Omit<Listing, "files">): void {
  const { version, machine, mpy } = firmware;
  const name = `MicroPython ${version.join(".")}`;
  if (!release.architectures.includes((mpy >> 10) & 0x3f)) {
    throw new UserError(
      `This ${name} cannot run Arm code. Install the Arm build, not the RISC-V one.`,
    );
  }
  if ((mpy & 0xff) !== release.mpyFormat[0] || ((mpy >> 8) & 3) !== release.mpyFormat[1]) {
    throw new UserError(
      `${name} has a newer .mpy format than this Stackwell. Install an earlier MicroPython.`,
    );
  }
  if (machine.includes("Pico 2 W") && release.radioPins.length) {
    throw new UserError(
      `Pico 2 W firmware takes GP${release.radioPins.join(" and GP")}, which this handheld uses. Install the build for a plain Pico 2.`,
    );
  }
}
