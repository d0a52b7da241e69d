/**
 * Which keys and gamepad buttons do what: a preset, with the player's changes on top.
 * The rules are those of the window's key_bindings.py.
 */

import { UserError } from "../files";
import type { Place } from "../handheld/interpreter";
import { objectSetting, setSetting, setting } from "../settings";
import { site, type Binding, type Board } from "../site";

export type Device = "keys" | "gamepad";
const DEVICES: Device[] = ["keys", "gamepad"];

export function presetRows(board: Board, preset: string): Binding[] {
  return structuredClone(site.keys.layouts[board.presets[preset] ?? 0] ?? []);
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

  row(action: string): Binding | undefined {
    return this.rows.find((row) => row.action === action);
  }

  /** The board's buttons that a key or a gamepad's button presses there. */
  buttons(device: Device, input: string, place: Place): string[] {
    const rows = this.rows.filter((row) => row[device].includes(input));
    if (place === "play") return rows.find((row) => row.scope !== "menus")?.buttons ?? [];
    const arrow = this.#arrow(input);
    if (arrow) return [arrow];
    if (place === "title" && input === "Start") return this.row("select")?.buttons ?? [];
    // A key of play alone is pressed too: a game takes over what is held as it starts.
    return (rows.find((row) => row.scope !== "play") ?? rows[0])?.buttons ?? [];
  }

  /** Take up the stored choices for this board. */
  load(board: Board): void {
    this.#board = board;
    this.preset =
      this.presets.find((name) => name === setting("preset")) ?? site.keys.defaultPreset;
    this.rows = presetRows(board, this.preset);
    const defaults = presetRows(board, this.preset);
    const changes = objectSetting(this.#settingName());
    for (const device of DEVICES) {
      for (const row of this.rows) {
        const inputs = changes[`${device} ${row.action}`];
        if (!Array.isArray(inputs)) continue;
        const usable = inputs.map(String).filter((input) => this.#mayHave(row, input));
        this.#assign(row, device, usable);
      }
      for (let row; (row = this.#stranded(device));) {
        this.#assign(row, device, defaults[this.rows.indexOf(row)]?.[device] ?? []);
      }
    }
    this.dispatchEvent(new Event("change"));
  }

  usePreset(name: string): void {
    this.stored = setSetting("preset", name);
    this.load(this.#board);
  }

  /**
   * Give a row these inputs, and return the other rows that had to give one up.
   * One that the menus need gets this row's old input in exchange for its last.
   */
  rebind(row: Binding, device: Device, inputs: string[]): Binding[] {
    if (!inputs.every((input) => this.#mayHave(row, input))) {
      throw new UserError("The arrows always move in menus.");
    }
    const before = new Map(this.rows.map((each) => [each, each[device]]));
    const spare = row[device].filter((input) => !this.#arrow(input));
    this.#assign(row, device, inputs);
    let stranded = this.#stranded(device);
    if (stranded && stranded !== row) this.#assign(stranded, device, spare.slice(0, 1));
    if ((stranded = this.#stranded(device))) {
      for (const [each, had] of before) each[device] = had;
      throw new UserError(`The menus need a key for ${stranded.label}. Give it another first.`);
    }
    this.#store();
    const isLoser = (each: Binding) => each[device].join() !== before.get(each)?.join();
    return this.rows.filter((each) => each !== row && isLoser(each));
  }

  /** Call each row that presses the board's own buttons by what those now do. */
  relabel(remapped: Record<string, [label: string, note: string] | undefined>): void {
    let changed = false;
    for (const row of this.rows) {
      const [label, note] = remapped[row.action] ?? [row.label, row.note];
      changed ||= label !== row.label || note !== row.note;
      Object.assign(row, { label, note });
    }
    if (changed) this.dispatchEvent(new Event("change"));
  }

  reset(): void {
    this.rows = presetRows(this.#board, this.preset);
    this.#store();
  }

  #arrow(input: string): string | undefined {
    return this.#board.arrows[this.preset]?.[input.replace(/^Arrow/, "")];
  }

  #mayHave(row: Binding, input: string): boolean {
    return !site.keys.needed.includes(row.action) || !this.#arrow(input);
  }

  /** The first row that the menus need, and that has no input. */
  #stranded(device: Device): Binding | undefined {
    return this.rows.find((row) => site.keys.needed.includes(row.action) && !row[device].length);
  }

  /** Two actions may share an input only if one is for play and the other for menus. */
  #assign(row: Binding, device: Device, inputs: string[]): void {
    for (const other of this.rows) {
      if (other.scope === row.scope || [other.scope, row.scope].includes("both")) {
        other[device] = other[device].filter((input) => !inputs.includes(input));
      }
    }
    row[device] = [...new Set(inputs)];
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
