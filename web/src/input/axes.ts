/** Turns a gamepad's axes into named presses: its stick, and what an unknown pad has besides. */

const PUSHED = 0.6; // of an axis's travel
const LET_GO = 0.4; // the gap keeps it from chattering
// Where a browser does not know the pad, its D-pad is axes 6 and 7, or one axis as a hat.
const DPAD_AXES: Record<number, [string, string]> = { 6: ["Left", "Right"], 7: ["Up", "Down"] };
// A hat goes clockwise from -1 to 1, and rests beyond that range.
const HAT = ["Up", "Up Right", "Right", "Down Right", "Down", "Down Left", "Left", "Up Left"];
const HAT_AT_REST = 1.1;

export class Axes {
  #stick: string | null = null;
  readonly #hats = new Set<number>();
  /** Where each axis was first seen. A trigger rests at one end, which is then no press. */
  readonly #rests: number[] = [];
  readonly #pushed = new Map<number, number>();

  pressed({ axes, mapping }: Gamepad): string[] {
    this.#stick = stickDirection(axes, this.#stick);
    const others = mapping === "standard" ? [] : [...axes.entries()].slice(2);
    const names = others.flatMap(([axis, value]) => this.#read(axis, value));
    return this.#stick ? [this.#stick, ...names] : names;
  }

  #read(axis: number, value: number): string[] {
    if (value > HAT_AT_REST) this.#hats.add(axis);
    if (this.#hats.has(axis)) return HAT[Math.round((value + 1) * 3.5)]?.split(" ") ?? [];
    const way = Math.sign(value);
    const needed = this.#pushed.get(axis) === way ? LET_GO : PUSHED;
    // A D-pad may be down when it is first seen. It then comes back to exactly 0.
    if (!value) this.#rests[axis] = 0;
    const rest = (this.#rests[axis] ??= value);
    const isPushed = Math.abs(value) >= needed && rest * way < PUSHED;
    this.#pushed.set(axis, isPushed ? way : 0);
    const [less, more] = DPAD_AXES[axis] ?? [`Axis ${axis}-`, `Axis ${axis}+`];
    return isPushed ? [way < 0 ? less : more] : [];
  }
}

/** The stick points one way at a time, so that a slanting shift is never a hard drop. */
function stickDirection([x = 0, y = 0]: readonly number[], before: string | null): string | null {
  const travel = Object.entries({ Left: -x, Right: x, Up: -y, Down: y });
  if (travel.some(([way, amount]) => way === before && amount >= LET_GO)) return before;
  const [way, amount] = travel.reduce((best, next) => (next[1] > best[1] ? next : best));
  return amount >= PUSHED ? way : null;
}
