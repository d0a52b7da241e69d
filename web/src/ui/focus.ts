/** Decides who has the keyboard. Tab leads to the page's controls, and Esc leads back. */

import type { Game } from "../game";
import { isPageControl } from "../input/keyboard";
import { byId } from "./dom";

export function openDialog(): HTMLDialogElement | null {
  return [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")].at(-1) ?? null;
}

export function shareFocus(game: Game): void {
  const screen = byId("screen", HTMLCanvasElement);
  const backToGame = () => {
    if (!openDialog()) screen.focus({ preventScroll: true });
  };
  let byPointer = false; // whether that, and not Tab, last moved the focus
  let stepping = false; // through a closed list, which changes at each arrow
  addEventListener("pointerdown", () => ([byPointer, stepping] = [true, false]));
  const beforeTheGame = ({ code, target }: KeyboardEvent) => {
    if (code === "Tab") byPointer = false;
    // A list that was clicked and left as it was says nothing, and still has the focus.
    if (byPointer && target instanceof HTMLSelectElement && !isOpen(target) && !openDialog()) {
      backToGame();
    }
    stepping = !byPointer && !["Enter", "NumpadEnter", "Space"].includes(code);
  };
  addEventListener("keydown", beforeTheGame, { capture: true });
  // After the game has passed it over, so that this Esc does not also leave the pause menu.
  addEventListener("keydown", ({ code, target }) => {
    if (code === "Escape" && isPageControl(target)) backToGame();
  });
  addEventListener("keyup", () => (stepping = false));
  addEventListener("focusin", (event) => {
    if (isPageControl(event.target)) game.pause();
  });
  addEventListener("click", ({ target }) => {
    if (byPointer && !(target instanceof Element && target.closest("label"))) backToGame();
  });
  addEventListener("change", () => {
    if (!stepping) backToGame();
  });
  addEventListener("close", backToGame, { capture: true });
  document.addEventListener("fullscreenchange", () => {
    game.pause(); // the Esc that leaves full screen never reaches the page
    backToGame();
  });
  addEventListener("drop", backToGame);
}

function isOpen(list: HTMLSelectElement): boolean {
  return CSS.supports("selector(:open)") && list.matches(":open");
}
