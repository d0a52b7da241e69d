/**
 * Only one tab runs the game, since each would write its own records over the other's.
 *
 * A tab asks for the game, and the owner saves and lets go. They talk through localStorage, not
 * Web Locks, so that the answer cannot arrive before the saves that it follows.
 */

const OWNER = "stackwell/owner";
const WANTED = "stackwell/wanted";
// A tab that is frozen or has crashed never answers. It saved when it was hidden.
const PATIENCE_MS = 1500;
// Every value is as long as any other, so that full storage still takes it.
const NOBODY = "0".repeat(10);

export class Ownership {
  /** Another tab has asked: save now. */
  onAsked: () => void = () => undefined;
  /** Another tab has the game: write nothing more. */
  onLost: () => void = () => undefined;

  readonly #id = newId();
  #held = false;
  #answered: (() => void) | null = null;

  constructor() {
    addEventListener("storage", (event) => {
      if (event.key === OWNER && event.newValue === NOBODY) this.#answered?.();
      if (!this.#held) return;
      if (event.key === WANTED && event.newValue && this.held) {
        this.onAsked();
        this.release();
      }
      if (!this.held) {
        this.#held = false;
        this.onLost();
      }
    });
  }

  get held(): boolean {
    return this.#held && !this.#ownedByAnother();
  }

  async claim(): Promise<void> {
    if (this.#ownedByAnother()) {
      await new Promise<void>((resolve) => {
        this.#answered = resolve;
        setTimeout(resolve, PATIENCE_MS);
        write(WANTED, newId());
      });
    }
    write(OWNER, this.#id);
    if (read(WANTED) === null) write(WANTED, NOBODY);
    this.#held = true;
  }

  release(): void {
    if (this.held) write(OWNER, NOBODY);
    this.#held = false;
  }

  #ownedByAnother(): boolean {
    return ![null, NOBODY, this.#id].includes(read(OWNER));
  }
}

export function newId(): string {
  return String(crypto.getRandomValues(new Uint32Array(1))[0]).padStart(NOBODY.length, "0");
}

// With storage blocked, tabs share nothing and so need no owner.

export function read(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function write(key: string, value: string): void {
  try {
    localStorage.setItem(key, value);
  } catch {
    // `SaveStore` tells the player.
  }
}
