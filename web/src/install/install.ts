/** Installs the game on a board that runs MicroPython, as `stackwell flash` does. */

import { toBase64, UserError } from "../files";
import { checkFirmware, survey } from "./device";
import { planInstall, type Plan } from "./plan";
import { fetchRelease, type Release } from "./release";
import { call, DeviceError, LinkError, Repl } from "./repl";

const AGAIN = "install again. Your saves are untouched.";

/** `done` runs from 0 to 1, once it is known. */
export type Report = (doing: string, done?: number) => void;

/** Returns what was done. */
export async function install(port: SerialPort, releaseUrl: string, report: Report): Promise<Plan> {
  report("Downloading the game…");
  const release = await fetchRelease(releaseUrl);
  report("Looking at the board…");
  const repl = await Repl.open(port);
  try {
    await repl.breakIn();
    await checkFirmware(repl, release);
    const plan = planInstall(release, await survey(repl, release));
    await prepare(plan, repl);
    await copy(plan, repl, release, report);
    await repl.restart();
    return plan;
  } catch (error) {
    throw explained(error);
  } finally {
    await repl.close();
  }
}

async function prepare(plan: Plan, repl: Repl): Promise<void> {
  const calls = [
    ...plan.remove.map((path) => call("os.remove", path)),
    ...plan.removeFolders.map((folder) => call("os.rmdir", folder)),
    ...(plan.rename ? [call("os.rename", ...plan.rename)] : []),
    ...plan.makeFolders.map((folder) => call("os.mkdir", folder)),
  ];
  for (const code of calls) await repl.run(code);
}

/** Each file is written under one temporary name, read back and hashed, and only then renamed. */
async function copy(plan: Plan, repl: Repl, release: Release, report: Report): Promise<void> {
  const { chunk, partial } = release;
  const total = plan.copy.reduce((sum, file) => sum + file.content.length, 0);
  let sent = 0;
  for (const [index, { path, content, sha256 }] of plan.copy.entries()) {
    for (let at = 0; at < Math.max(content.length, 1); at += chunk) {
      report(`Copying and checking file ${index + 1} of ${plan.copy.length}…`, (sent + at) / total);
      const text = toBase64(content.subarray(at, at + chunk));
      await repl.run(call("write", partial, at ? "ab" : "wb", text));
    }
    await repl.run(call("commit", partial, path, sha256));
    sent += content.length;
  }
}

function explained(error: unknown): unknown {
  if (error instanceof LinkError) {
    return new UserError(`The board was lost. Check its cable and ${AGAIN}`);
  }
  if (!(error instanceof DeviceError)) return error;
  const full = /^OSError: (\[Errno )?28\b/.test(error.message);
  const cause = full
    ? "flash is full. Remove some files and"
    : `reply was “${error.message}”. Please`;
  return new UserError(`The board's ${cause} ${AGAIN}`);
}
