/** Gamepads, which may come and go. Browsers report no presses, so they are polled each frame. */

import { site } from "../site";

const PUSHED = 0.6; // of the stick's travel
const LET_GO = 0.4; // the gap keeps it from chattering

interface PadState {
  down: Set<string>;
  stick: string | null;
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
      const state = this.#states.get(pad.index) ?? { down: new Set(), stick: null };
      this.#states.set(pad.index, state);
      state.stick = stickDirection(pad, state.stick);
      const down = pad.buttons.flatMap((button, i) => (button.pressed ? [buttonName(i)] : []));
      this.#update(pad.index, state, new Set(state.stick ? [...down, state.stick] : down));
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

/** The stick points one way at a time, so that a slanting shift is never a hard drop. */
function stickDirection({ axes: [x = 0, y = 0] }: Gamepad, before: string | null): string | null {
  const travel = Object.entries({ Left: -x, Right: x, Up: -y, Down: y });
  if (travel.some(([way, amount]) => way === before && amount >= LET_GO)) return before;
  const [way, amount] = travel.reduce((best, next) => (next[1] > best[1] ? next : best));
  return amount >= PUSHED ? way : null;
}
