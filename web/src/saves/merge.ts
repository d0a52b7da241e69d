/** The one merge, which is Python: see host_sim/stackwell_host/merge and docs/saves.md. */

import type { MicroPython } from "@micropython/micropython-webassembly-pyscript";
import type { Files } from "../files";

export interface Merged {
  /** All that the receiving side should hold. To get there, write `changed` in order, then remove. */
  files: Files;
  changed: Files;
  removed: string[];
  /** What the receiving side had under the names that change. */
  replaced: Files;
  /** Replays that are not the player's own. They are in `files` only with `keepGuests`. */
  guests: [string, Uint8Array][];
  /** A sentence, with no full stop, for each file that was not simply copied. */
  remarks: string[];
  leftOut: number;
  /** What is in `changed`, such as "records, 2 replays". */
  summary: string;
}

/** A source is one folder, one zip or one loose file. */
export type Merge = (ours: Files, sources: Files[], keepGuests?: boolean) => Merged;

type Encoded = [string, string][];
type Reply = Pick<Merged, "removed" | "remarks" | "leftOut" | "summary"> &
  Record<"changed" | "guests", Encoded>;

// Not base64, which this MicroPython decodes in Python, a character at a time.
const toHex = (data: Uint8Array) =>
  Array.from(data, (byte) => byte.toString(16).padStart(2, "0")).join("");
const fromHex = (text: string) =>
  Uint8Array.from(text.match(/../g) ?? [], (pair) => parseInt(pair, 16));
const encode = (files: Files): Encoded => [...files].map(([name, data]) => [name, toHex(data)]);
const decode = (files: Encoded) =>
  files.map(([name, text]): [string, Uint8Array] => [name, fromHex(text)]);

export function mergeOn(python: MicroPython): Merge {
  return (ours, sources, keepGuests = false) => {
    const module = python.pyimport("stackwell_web.saves") as { merge(request: string): string };
    const request = { ours: encode(ours), sources: sources.map(encode), keepGuests };
    const reply = JSON.parse(module.merge(JSON.stringify(request))) as Reply;
    const changed = new Map(decode(reply.changed));
    const stays = ([name]: [string, Uint8Array]) => !reply.removed.includes(name);
    return {
      ...reply,
      changed,
      guests: decode(reply.guests),
      files: new Map([...ours, ...changed].filter(stays)),
      replaced: new Map([...ours].filter((file) => changed.has(file[0]) || !stays(file))),
    };
  };
}
