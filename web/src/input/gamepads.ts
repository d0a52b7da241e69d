/** Gamepads, which may come and go. Browsers report no presses, so they are polled each frame. */

import { site } from "../site";
import { Axes } from "./axes";

interface PadState {
  down: Set<string>;
  axes: Axes;
}

export class Gamepads {
  onInput: (source: string, input: string, down: boolean) => void = () => undefined;
  /** The gamepad that was last played on has been unplugged. */
  onLost: () => void = () => undefined;
  /** The index of the gamepad that was last played on, until a key or a touch takes over. */
  inUse: number | null = null;

  readonly #states = new Map<number, PadState>();

  poll(): void {
    const pads = connectedPads();
    for (const pad of pads) {
      const state = this.#states.get(pad.index) ?? { down: new Set(), axes: new Axes() };
      this.#states.set(pad.index, state);
      const down = pad.buttons.flatMap((button, i) => (button.pressed ? [buttonName(i)] : []));
      this.#update(pad.index, state, new Set([...down, ...state.axes.pressed(pad)]));
    }
    for (const [index, state] of this.#states) {
      if (pads.some((pad) => pad.index === index)) continue;
      this.#update(index, state, new Set());
      this.#states.delete(index);
      if (index === this.inUse) {
        this.inUse = null;
        this.onLost();
      }
    }
  }

  #update(index: number, state: PadState, down: Set<string>): void {
    const before = state.down;
    state.down = down;
    for (const input of before) {
      if (!down.has(input)) this.onInput(`gamepad ${index} ${input}`, input, false);
    }
    for (const input of down) {
      if (before.has(input)) continue;
      this.inUse = index;
      this.onInput(`gamepad ${index} ${input}`, input, true);
    }
  }
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return []; // some browsers withhold gamepads from plain HTTP, and from frames
  }
}

function buttonName(index: number): string {
  return site.keys.gamepadButtons[index] ?? `Button ${index}`;
}
