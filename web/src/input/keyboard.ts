import { buttonsFor, type Bindings } from "./bindings";
import type { Controls } from "./controls";

/** The game has the keys unless one of the page's own controls does. */
export function isPageControl(target: EventTarget | null): boolean {
  return target instanceof Element && !!target.closest("a, button, input, select, summary, dialog");
}

export function listenToKeyboard(controls: Controls, bindings: Bindings): void {
  const buttonsOf = (code: string) => buttonsFor(bindings.rows, "keys", code);
  const isBound = (modifier: string) =>
    buttonsOf(`${modifier}Left`).length + buttonsOf(`${modifier}Right`).length > 0;
  // Ctrl+R is the browser's, unless the player has made Ctrl a key of the game.
  const isShortcut = ({ ctrlKey, altKey, metaKey }: KeyboardEvent) =>
    (ctrlKey && !isBound("Control")) || (altKey && !isBound("Alt")) || metaKey;

  addEventListener("keydown", (event) => {
    if (isPageControl(event.target) || isShortcut(event) || event.defaultPrevented) return;
    const buttons = buttonsOf(event.code);
    if (!buttons.length) return;
    event.preventDefault();
    if (!event.repeat) controls.hold(event.code, buttons);
  });
  addEventListener("keyup", (event) => controls.release(event.code));
}
