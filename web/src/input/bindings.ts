/** Which keys and gamepad buttons do what: a preset, with the player's changes on top. */

import { objectSetting, setSetting, setting } from "../settings";
import { site, type Binding, type Board } from "../site";

export type Device = "keys" | "gamepad";
const DEVICES: Device[] = ["keys", "gamepad"];

export function presetRows(board: Board, preset: string): Binding[] {
  return structuredClone(site.keys.layouts[board.presets[preset] ?? 0] ?? []);
}

/** The buttons that a key or gamepad button presses, in the order of the rows. */
export function buttonsFor(rows: Binding[], device: Device, input: string): string[] {
  return rows.filter((row) => row[device].includes(input)).flatMap((row) => row.buttons);
}

export class Bindings extends EventTarget {
  rows: Binding[] = [];
  preset = site.keys.defaultPreset;
  /** False once storage has refused a change. */
  stored = true;

  #board = site.boards[0];

  get presets(): string[] {
    return Object.keys(this.#board.presets);
  }

  /** Take up the stored choices for this board. */
  load(board: Board): void {
    this.#board = board;
    this.preset =
      this.presets.find((name) => name === setting("preset")) ?? site.keys.defaultPreset;
    this.rows = presetRows(board, this.preset);
    const changes = objectSetting(this.#settingName());
    for (const device of DEVICES) {
      for (const row of this.rows) {
        const inputs = changes[`${device} ${row.action}`];
        if (!Array.isArray(inputs)) continue;
        row[device] = [];
        for (const input of inputs) this.#assign(row, device, String(input));
      }
    }
    this.dispatchEvent(new Event("change"));
  }

  usePreset(name: string): void {
    this.stored = setSetting("preset", name);
    this.load(this.#board);
  }

  /** Returns the actions that it was taken from. */
  add(row: Binding, device: Device, input: string): Binding[] {
    const losers = this.#assign(row, device, input);
    this.#store();
    return losers;
  }

  remove(row: Binding, device: Device, input: string): void {
    row[device] = row[device].filter((other) => other !== input);
    this.#store();
  }

  reset(): void {
    this.rows = presetRows(this.#board, this.preset);
    this.#store();
  }

  /** Two actions may share an input only if one is for play and the other for menus. */
  #assign(row: Binding, device: Device, input: string): Binding[] {
    const clashes = (other: Binding) =>
      other.scope === row.scope || [other.scope, row.scope].includes("both");
    const losers = this.rows.filter(
      (other) => other !== row && clashes(other) && other[device].includes(input),
    );
    for (const other of [row, ...losers]) {
      other[device] = other[device].filter((held) => held !== input);
    }
    row[device].push(input);
    return losers;
  }

  /** Only what differs is stored, so that a later release can add actions and better defaults. */
  #store(): void {
    const defaults = presetRows(this.#board, this.preset);
    const changes = DEVICES.flatMap((device) =>
      this.rows
        .filter((row, i) => row[device].join() !== defaults[i]?.[device].join())
        .map((row) => [`${device} ${row.action}`, row[device]] as const),
    );
    this.stored = setSetting(this.#settingName(), JSON.stringify(Object.fromEntries(changes)));
    this.dispatchEvent(new Event("change"));
  }

  /** The standard preset is the same on every board. The others follow the board's buttons. */
  #settingName(): string {
    const shared = this.preset === site.keys.defaultPreset;
    return `bindings/${this.preset}${shared ? "" : `/${this.#board.id}`}`;
  }
}
