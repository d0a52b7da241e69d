/** On a phone the game fills the window, and the rest of the page is a sheet over it. */

import type { Game } from "../game";
import { onClick } from "./dom";

const SHEET = "sheet"; // its class, and its entry in the history, so that Back closes it

export function setUpSheet(game: Game): void {
  if (history.state === SHEET) history.replaceState(null, ""); // it was open at a reload
  const show = (open: boolean) => {
    if (open) game.pause();
    else document.querySelector<HTMLDialogElement>("dialog[open]")?.close();
    document.body.classList.toggle(SHEET, open);
  };
  addEventListener("popstate", () => show(history.state === SHEET));
  onClick("open-sheet", () => {
    history.pushState(SHEET, "");
    show(true);
  });
  onClick("close-sheet", closeSheet);
  // The buttons move from under the thumbs.
  const upright = matchMedia("(pointer: coarse) and (orientation: portrait)");
  upright.addEventListener("change", () => game.pause());
}

export function isSheetOpen(): boolean {
  return document.body.classList.contains(SHEET);
}

export function closeSheet(): void {
  if (!isSheetOpen()) return;
  document.body.classList.remove(SHEET);
  history.back();
}
