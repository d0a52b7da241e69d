/**
 * The save folder, kept in localStorage. That is written at once, so a game is saved even as its
 * tab closes, which IndexedDB does not promise.
 */

import { fromBase64, sameBytes, toBase64, type Files } from "../files";
import { retireDeviceId } from "./device-id";
import type { Merge } from "./merge";

const PREFIX = "stackwell/saves/";

export type Trouble = "full" | "blocked";

export class SaveStore {
  /** Why storage lacks some of `files`, if it does. */
  trouble: Trouble | null = null;
  files: Files = new Map();

  /** Names whose latest content, or removal, storage has not taken, with what it had then. */
  readonly #pending = new Map<string, Uint8Array | undefined>();

  get hasUnstored(): boolean {
    return this.#pending.size > 0;
  }

  /** Take up what is stored. Where another tab has changed a file that is pending, they merge. */
  reload(merge: Merge): void {
    const stored = this.#stored();
    if (!stored) return;
    const files = new Map(stored);
    const clashes: Files = new Map();
    for (const [name, before] of this.#pending) {
      const ours = this.files.get(name);
      const into = sameBytes(stored.get(name), before) ? files : clashes;
      if (ours) into.set(name, ours);
      else into.delete(name);
    }
    this.files = stored;
    this.#pending.clear();
    this.trouble = null;
    this.replace(clashes.size ? merge(files, [clashes]).files : files);
  }

  /** Make `files` the whole folder. What storage refuses stays in memory, and is tried again. */
  replace(files: Files): void {
    for (const name of [...files.keys(), ...this.files.keys()]) {
      const old = this.files.get(name);
      if (!sameBytes(files.get(name), old) && !this.#pending.has(name))
        this.#pending.set(name, old);
    }
    this.files = files;
    if (this.hasUnstored) this.trouble = null;
    for (const name of this.#pending.keys()) {
      const content = this.files.get(name);
      try {
        if (content) localStorage.setItem(PREFIX + name, toBase64(content));
        else localStorage.removeItem(PREFIX + name);
        this.#pending.delete(name);
      } catch (error) {
        const full = error instanceof DOMException && error.name === "QuotaExceededError";
        this.trouble = full ? "full" : "blocked";
        retireDeviceId();
      }
    }
  }

  #stored(): Files | null {
    try {
      const saves = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
      return new Map(saves.map(([key, text]) => [key.slice(PREFIX.length), decode(String(text))]));
    } catch {
      this.trouble = "blocked";
      return null;
    }
  }
}

/** Damaged text goes to the firmware as it is, to be reported and set aside like any bad file. */
function decode(text: string): Uint8Array {
  try {
    return fromBase64(text);
  } catch {
    return new TextEncoder().encode(text);
  }
}
