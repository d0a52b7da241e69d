import type { Controls } from "./controls";

/** The game has the keys unless one of the page's own controls does. */
export function isPageControl(target: EventTarget | null): boolean {
  return target instanceof Element && !!target.closest("a, button, input, select, summary, dialog");
}

/** `buttonsOf` gives the buttons that a key would press now, unless `types` takes it as a letter. */
export function listenToKeyboard(
  controls: Controls,
  buttonsOf: (code: string) => string[],
  types: (event: KeyboardEvent) => boolean,
): void {
  const isBound = (modifier: string) =>
    buttonsOf(`${modifier}Left`).length + buttonsOf(`${modifier}Right`).length > 0;
  // Ctrl+R is the browser's, unless the player has made Ctrl a key of the game.
  const isShortcut = ({ ctrlKey, altKey, metaKey }: KeyboardEvent) =>
    (ctrlKey && !isBound("Control")) || (altKey && !isBound("Alt")) || metaKey;
  const held = new Set<string>();
  const release = (...codes: string[]) => {
    for (const code of codes) if (held.delete(code)) controls.release(code);
  };

  addEventListener("keydown", (event) => {
    if (event.metaKey) release(...held); // macOS sends no keyup while Cmd is down
    if (isPageControl(document.activeElement) || isShortcut(event) || event.defaultPrevented)
      return;
    if (!event.repeat && types(event)) return event.preventDefault();
    const buttons = buttonsOf(event.code);
    if (!buttons.length) return;
    event.preventDefault();
    if (event.repeat) return;
    held.add(event.code);
    controls.hold(event.code, buttons);
  });
  addEventListener("keyup", ({ code, key, shiftKey }) => {
    release(code);
    // Windows sends one keyup for both Shifts.
    if (key === "Shift" && !shiftKey) release("ShiftLeft", "ShiftRight");
  });
}
