/** What a connected board is and what it holds. It follows `stackwell_host/install/device.py`. */

import { UserError } from "../files";
import type { Release } from "./release";
import { call, DeviceError, type Repl } from "./repl";

const REPLACE = "Put a current MicroPython on it first, in one of the ways below.";

/** `files` and `folders` cover only the places that the game uses; `top` is every name in /. */
export interface Contents {
  blockSize: number;
  freeBlocks: number;
  top: string[];
  files: Map<string, { size: number; sha256: string }>;
  folders: string[];
}

type Facts = [name: string, version: number[], platform: string, machine: string, mpy: number];
type Volume = [blockSize: number, freeBlocks: number, top: string[]];
type Entry = [path: string, size: number, sha256: string | null];

/** Refuse firmware that could not load the game. */
export async function checkFirmware(repl: Repl, release: Release): Promise<void> {
  const [facts] = await ask(repl, release, release.identify).catch((error: unknown) => {
    if (!(error instanceof DeviceError)) throw error;
    throw new UserError(`The board runs no usable MicroPython. ${REPLACE}`);
  });
  const problem = firmwareProblem(facts as Facts, release);
  if (problem) throw new UserError(problem);
}

export async function survey(repl: Repl, release: Release): Promise<Contents> {
  const { packageFolders, boardFiles, main, partial, themeFolder } = release;
  const roots = [...packageFolders, ...boardFiles, main, partial, themeFolder];
  await repl.run(release.agent);
  const messages = await ask(repl, release, call("survey", roots));
  const [[blockSize, freeBlocks, top], ...found] = messages as [Volume, ...Entry[]];
  const files: Contents["files"] = new Map();
  const folders: string[] = top.filter((name) => name === "lib");
  for (const [path, size, sha256] of found) {
    if (sha256) files.set(path, { size, sha256 });
    else folders.push(path);
  }
  return { blockSize, freeBlocks, top, files, folders };
}

async function ask(repl: Repl, { messagePrefix }: Release, code: string): Promise<unknown[]> {
  const lines = (await repl.run(code)).filter((line) => line.startsWith(messagePrefix));
  return lines.map((line) => JSON.parse(line.slice(messagePrefix.length)) as unknown);
}

function firmwareProblem([name, version, platform, machine, mpy]: Facts, release: Release) {
  const [major = 0, minor = 0] = version;
  const [oldestMajor, oldestMinor] = release.oldest;
  const firmware = `MicroPython ${version.join(".")}`;
  if (name !== "micropython") return `The board runs ${name}, not MicroPython. ${REPLACE}`;
  if (platform !== "rp2") return `This is ${machine}, and the game needs an RP2040 or RP2350.`;
  if ((major - oldestMajor || minor - oldestMinor) < 0) {
    return `${firmware} is too old: the game needs ${release.oldest.join(".")} or later. ${REPLACE}`;
  }
  if (!release.architectures.includes((mpy >> 10) & 0x3f)) {
    return `This ${firmware} cannot run Arm code. Install the Arm build, not the RISC-V one.`;
  }
  if ((mpy & 0xff) !== release.mpyFormat[0] || ((mpy >> 8) & 3) !== release.mpyFormat[1]) {
    return `${firmware} has a newer .mpy format than this Stackwell. Install an earlier MicroPython.`;
  }
  if (/Pico (2 )?W/.test(machine) && release.radioPins.length) {
    return `Pico W firmware takes GP${release.radioPins.join(" and GP")}, which this handheld uses. Install the build for a plain Pico.`;
  }
  return null;
}
