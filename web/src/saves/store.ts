/**
 * The save folder, kept in localStorage. That is written at once, so a game is saved even as its
 * tab closes, which IndexedDB does not promise.
 */

import { fromBase64, sameBytes, toBase64, type Files } from "../files";

const PREFIX = "stackwell/saves/";

export type Trouble = "full" | "blocked";

export class SaveStore {
  /** Why storage lacks some of `files`, if it does. */
  trouble: Trouble | null = null;
  files: Files = new Map();

  /** Names whose latest content, or removal, storage has not taken. */
  readonly #pending = new Set<string>();

  get hasUnstored(): boolean {
    return this.#pending.size > 0;
  }

  /** Take up what is stored, which another tab may have changed. */
  reload(): void {
    let stored: [string, unknown][];
    try {
      stored = Object.entries(localStorage);
    } catch {
      this.trouble = "blocked";
      return;
    }
    const files: Files = new Map([...this.files].filter(([name]) => this.#pending.has(name)));
    for (const [key, text] of stored) {
      const name = key.slice(PREFIX.length);
      if (key.startsWith(PREFIX) && !this.#pending.has(name)) files.set(name, decode(String(text)));
    }
    this.files = files;
  }

  /** Make `files` the whole folder. What storage refuses stays in memory, and is tried again. */
  replace(files: Files): void {
    for (const name of [...files.keys(), ...this.files.keys()]) {
      if (!sameBytes(files.get(name), this.files.get(name))) this.#pending.add(name);
    }
    this.files = files;
    if (this.hasUnstored) this.trouble = null;
    for (const name of this.#pending) {
      const content = this.files.get(name);
      try {
        if (content) localStorage.setItem(PREFIX + name, toBase64(content));
        else localStorage.removeItem(PREFIX + name);
        this.#pending.delete(name);
      } catch (error) {
        const full = error instanceof DOMException && error.name === "QuotaExceededError";
        this.trouble = full ? "full" : "blocked";
      }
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
