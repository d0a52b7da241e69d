/** A button is down while any key, gamepad control or finger holds it. */
export class Controls {
  /** Whether anything has ever been pressed. */
  pressed = false;

  readonly #held = new Map<string, string[]>();

  constructor(
    private readonly setButton: (button: string, down: boolean) => void,
    /** Called for each press. If it returns true, the press is used up. */
    private readonly intercept: () => boolean,
  ) {}

  get down(): Set<string> {
    return new Set([...this.#held.values()].flat());
  }

  /** `source` now holds these buttons, and no others. */
  hold(source: string, buttons: string[]): void {
    if (buttons.length && this.intercept()) return;
    this.pressed ||= buttons.length > 0;
    const before = this.down;
    if (buttons.length) this.#held.set(source, buttons);
    else this.#held.delete(source);
    const after = this.down;
    for (const button of before) if (!after.has(button)) this.setButton(button, false);
    for (const button of after) if (!before.has(button)) this.setButton(button, true);
  }

  release(source: string): void {
    this.hold(source, []);
  }

  /** Press a button and let it go. "" is none. */
  tap(button: string): void {
    if (!button) return;
    this.hold("tap", [button]);
    this.release("tap");
  }

  releaseAll(): void {
    for (const source of [...this.#held.keys()]) this.release(source);
  }
}
