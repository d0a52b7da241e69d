/** A key is bound by its position, and shown with the letter that this keyboard has there. */

import { objectSetting, setSetting } from "../settings";

const NAMES: Record<string, string> = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  Escape: "Esc",
  ShiftLeft: "Shift",
  ShiftRight: "Right Shift",
  ControlLeft: "Ctrl",
  ControlRight: "Right Ctrl",
};

interface KeyboardApi {
  getLayoutMap(): Promise<Iterable<[string, string]>>;
}

export class KeyNames extends EventTarget {
  #letters = new Map<string, string>();
  readonly #typed = new Map<string, string>();
  readonly #keyboard = (navigator as { keyboard?: KeyboardApi }).keyboard;

  /** Only Chromium tells the layout. Elsewhere it is learnt from the keys pressed, and kept. */
  constructor() {
    super();
    if (!this.#keyboard) {
      const stored = Object.entries(objectSetting("letters"));
      this.#letters = new Map(stored.map(([code, letter]) => [code, String(letter)]));
    }
    void this.#askForLayout();
    addEventListener("focus", () => void this.#askForLayout());
    addEventListener("keydown", (event) => this.#learn(event), { capture: true });
  }

  of(code: string): string {
    const letter = this.#typed.get(code) ?? this.#letters.get(code);
    if (letter === undefined) {
      return NAMES[code] ?? code.replace(/^(Key|Digit)/, "").replace(/([a-z])([A-Z\d])/g, "$1 $2");
    }
    const capital = letter.toUpperCase();
    return capital.length === 1 ? capital : letter; // ß would become SS
  }

  async #askForLayout(): Promise<void> {
    // It is refused inside another site's frame.
    const layout = await this.#keyboard?.getLayoutMap().catch(() => null);
    if (!layout) return;
    this.#letters = new Map(layout);
    this.dispatchEvent(new Event("change"));
  }

  #learn({ code, key, shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent): void {
    const plain = !(shiftKey || altKey || ctrlKey || metaKey || code.startsWith("Numpad"));
    if (!plain || !/^\S$/u.test(key) || this.#typed.get(code) === key) return;
    this.#typed.set(code, key);
    if (!this.#keyboard) {
      const letters = Object.fromEntries([...this.#letters, ...this.#typed]);
      setSetting("letters", JSON.stringify(letters));
    }
    this.dispatchEvent(new Event("change"));
  }
}
