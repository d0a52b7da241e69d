/** The buttons on the handheld's face. Each finger, or the mouse, holds one. */

import { site, type Board } from "../site";
import { presetRows } from "./bindings";
import type { Controls } from "./controls";

export class TouchButtons {
  readonly #buttons = new Map<HTMLElement, string[]>();
  readonly #fingers = new Map<number, HTMLElement>();

  constructor(
    private readonly face: HTMLElement,
    private readonly controls: Controls,
  ) {
    face.addEventListener("pointerdown", (event) => {
      const button = buttonAt(event);
      if (!button) return;
      event.preventDefault();
      this.#hold(event.pointerId, button);
    });
    addEventListener("pointermove", (event) => this.#slide(event));
    addEventListener("pointerup", (event) => this.#lift(event.pointerId));
    addEventListener("pointercancel", (event) => this.#lift(event.pointerId));
    face.addEventListener("contextmenu", (event) => event.preventDefault());
    // Safari zooms on a double tap and magnifies on a long press, whatever `touch-action` says.
    const keepStill = (event: TouchEvent) => {
      if (event.target instanceof Element && event.target.closest("[data-actions]")) {
        event.preventDefault();
      }
    };
    face.addEventListener("touchstart", keepStill, { passive: false });
  }

  /** They always do the standard preset's actions, since their labels say so. */
  fit(board: Board): void {
    const rows = presetRows(board, site.keys.defaultPreset);
    for (const button of this.face.querySelectorAll<HTMLElement>("[data-actions]")) {
      const actions = button.dataset.actions?.split(" ") ?? [];
      const own = rows.filter((row) => actions.includes(row.action));
      this.#buttons.set(
        button,
        own.flatMap((row) => row.buttons),
      );
    }
  }

  /** Show as pressed those whose action is held, by whatever means. */
  show(): void {
    const { down } = this.controls;
    for (const [element, [first = ""]] of this.#buttons) {
      element.classList.toggle("pressed", down.has(first));
    }
  }

  #hold(finger: number, button: HTMLElement): void {
    this.#fingers.set(finger, button);
    this.controls.hold(`finger ${finger}`, this.#buttons.get(button) ?? []);
  }

  /** A thumb may rock between left, down and right, but never slide into a hard drop. */
  #slide(event: PointerEvent): void {
    const from = this.#fingers.get(event.pointerId);
    if (!from?.hasAttribute("data-slides")) return;
    const to = buttonAt(event);
    if (to !== from && to?.hasAttribute("data-slides")) this.#hold(event.pointerId, to);
  }

  #lift(finger: number): void {
    if (this.#fingers.delete(finger)) this.controls.release(`finger ${finger}`);
  }
}

function buttonAt({ clientX, clientY }: PointerEvent): HTMLElement | null {
  return document.elementFromPoint(clientX, clientY)?.closest("[data-actions]") ?? null;
}
