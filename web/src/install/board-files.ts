/**
 * Lists, reads and writes any files of a board. A path has no leading slash, and a character for
 * each byte, since littlefs takes names that are not text.
 */

import { strFromU8, strToU8, zlibSync } from "fflate";
import { fromBase64, toBase64, UserError, type Files } from "../files";
import type { Connection } from "./connection";
import { sha256 } from "./release";
import { call } from "./repl";

export const pathOf = (text: string): string => strFromU8(strToU8(text), true);
export const textOf = (path: string): string => strFromU8(strToU8(path, true));
const onBoard = (path: string) => ({ bytes: `/${path}` });

/** The size of every file below `folder` in the board's own flash, and null for each folder. */
export async function list({ ask }: Connection, folder = ""): Promise<Map<string, number | null>> {
  const found = (await ask(call("list_all", onBoard(folder)))) as [string, number | null][];
  const decode = (hex: string) => hex.replace(/../g, (b) => String.fromCharCode(parseInt(b, 16)));
  return new Map(found.slice(1).map(([path, size]) => [decode(path).slice(1), size]));
}

/** Each file is checked against the SHA-256 that the board works out. */
export async function read({ ask, owner }: Connection, paths: string[]): Promise<Files> {
  const files: Files = new Map();
  for (const path of paths) {
    owner.report(`Reading file ${files.size + 1} of ${paths.length}…`, files.size / paths.length);
    const messages = await ask(call("send", onBoard(path)));
    const digest = messages.pop();
    // Each part but the last is a multiple of three bytes, so they join as text.
    const content = fromBase64(messages.flat().join(""));
    if ((await sha256(content)) !== digest) {
      throw new UserError(`${textOf(path)} arrived damaged. Check the cable and try again.`);
    }
    files.set(path, content);
  }
  return files;
}

/** In order. Each is written under one temporary name, read back and hashed, and then renamed. */
export async function write({ ask, listing, owner }: Connection, files: Files): Promise<void> {
  const { chunk, line, partial } = listing;
  const total = [...files.values()].reduce((sum, content) => sum + content.length, 0);
  let sent = 0;
  for (const [index, [path, content]] of [...files].entries()) {
    await ask(`upload = ${call("Upload", `/${partial}`)}`);
    for (let at = 0; at < content.length; at += chunk) {
      owner.report(`Copying and checking file ${index + 1} of ${files.size}…`, (sent + at) / total);
      const text = toBase64(zlibSync(content.subarray(at, at + chunk), { level: 9 }));
      const lines = text.match(new RegExp(`.{1,${line}}`, "g")) ?? [];
      await ask(call("upload.add", ...lines.map((bytes) => ({ bytes }))));
    }
    await ask(call("upload.commit", onBoard(path), await sha256(content)));
    sent += content.length;
  }
}

export async function makeFolder({ ask }: Connection, path: string): Promise<void> {
  await ask(call("make_folder", onBoard(path)));
}

export async function remove({ ask }: Connection, path: string): Promise<void> {
  await ask(call("os.remove", onBoard(path)));
}
