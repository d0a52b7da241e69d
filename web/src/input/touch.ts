/** The buttons on the handheld's face. Each finger, or the mouse, holds one. */

import type { Game } from "../game";
import type { Place } from "../handheld/interpreter";
import { site } from "../site";
import { presetRows } from "./bindings";

const TOUCHABLE = "[data-actions], .dpad";

export class TouchButtons {
  readonly #elements: HTMLElement[];
  /** What each finger holds. It holds the D-pad itself until it slides from the centre. */
  readonly #fingers = new Map<number, HTMLElement>();
  #buttons = new Map<string, string[]>();

  constructor(
    face: HTMLElement,
    private readonly game: Game,
  ) {
    this.#elements = [...face.querySelectorAll<HTMLElement>("[data-actions]")];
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
      if (event.target instanceof Element && event.target.closest(TOUCHABLE)) {
        event.preventDefault();
      }
    };
    face.addEventListener("touchstart", keepStill, { passive: false });
    // They always do the standard preset's actions, since their labels say so.
    game.addEventListener("start", () => {
      const rows = presetRows(game.board, site.keys.defaultPreset);
      this.#buttons = new Map(rows.map((row) => [row.action, row.buttons]));
    });
  }

  /** Show those that act now, and as pressed those whose action is held, by whatever means. */
  show(): void {
    const { down } = this.game.controls;
    const { extras, place } = this.game.handheld;
    for (const element of this.#elements) {
      const isDown = this.#buttonsOf(element, place).some((button) => down.has(button));
      element.classList.toggle("pressed", isDown);
      const isIdle = "extra" in element.dataset && !extras.includes(element.dataset.actions ?? "");
      element.toggleAttribute("hidden", isIdle);
    }
  }

  /** `data-actions` names its action in play, and then any other that it has in menus. */
  #buttonsOf(element: HTMLElement, place: Place): string[] {
    const actions = element.dataset.actions?.split(" ") ?? [];
    return this.#buttons.get(actions.at(place === "play" ? 0 : -1) ?? "") ?? [];
  }

  #hold(finger: number, button: HTMLElement): void {
    this.#fingers.set(finger, button);
    const place = this.game.handheld.placeOfPress();
    this.game.controls.hold(`finger ${finger}`, this.#buttonsOf(button, place));
  }

  /** A thumb may rock between left, down and right. Only a first move can be a hard drop. */
  #slide(event: PointerEvent): void {
    const from = this.#fingers.get(event.pointerId);
    const to = from && buttonAt(event);
    if (!to || to === from || !to.matches(".dpad button")) return;
    if (from.matches(".dpad") || ("slides" in from.dataset && "slides" in to.dataset)) {
      this.#hold(event.pointerId, to);
    }
  }

  #lift(finger: number): void {
    if (this.#fingers.delete(finger)) this.game.controls.release(`finger ${finger}`);
  }
}

function buttonAt({ clientX, clientY }: PointerEvent): HTMLElement | null {
  return document.elementFromPoint(clientX, clientY)?.closest(TOUCHABLE) ?? null;
}
