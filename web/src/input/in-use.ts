/** What the player last used, and what its controls are called. Every word about one asks here. */

import { site, type Board } from "../site";
import { presetRows, type Bindings, type Device } from "./bindings";
import type { KeyNames } from "./key-names";

/** Or a tablet: the touch buttons are then always shown. */
export function isPhone(): boolean {
  return matchMedia("(pointer: coarse)").matches;
}

/** Fires "change" whenever a name may have changed. */
export class InUse extends EventTarget {
  #device: Device | "touch" = isPhone() ? "touch" : "keys";

  constructor(
    readonly bindings: Bindings,
    private readonly keyNames: KeyNames,
  ) {
    super();
    for (const source of [bindings, keyNames]) {
      source.addEventListener("change", () => this.dispatchEvent(new Event("change")));
    }
  }

  get device(): Device | "touch" {
    return this.#device;
  }

  set device(device: Device | "touch") {
    if (device === this.#device) return;
    this.#device = device;
    this.dispatchEvent(new Event("change"));
  }

  nameOf(device: Device, input: string): string {
    return device === "keys" ? this.keyNames.of(input) : input;
  }

  /** For `Frontend.use` in the window's frontend.py. The game's font has only ASCII. */
  controlsForGame(board: Board): [string, string[], string][] {
    const touch = this.#device === "touch";
    const rows = touch ? presetRows(board, site.keys.defaultPreset) : this.bindings.rows;
    return rows.map(({ action, buttons, keys: [code] }) => {
      const name = this.control(action).toUpperCase();
      const isKey = this.#device === "keys" && !/^[!-~]$/.test(name);
      return [action, buttons, isKey && code ? (site.keys.names[code] ?? name) : name];
    });
  }

  /** The name of the first control that does this action, or "" if there is none. */
  control(action: string): string {
    const device = this.#device;
    if (device === "touch") {
      const button = document.querySelector<HTMLElement>(`[data-actions~=${action}]`);
      return button?.dataset.name ?? button?.textContent.trim() ?? "";
    }
    const [input] = this.bindings.row(action)?.[device] ?? [];
    return input ? this.nameOf(device, input) : "";
  }
}
