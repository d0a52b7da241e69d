/** The choices beside the handheld: board, theme, sound and full screen. */

import type { Game } from "../game";
import { setSetting, setting } from "../settings";
import { boardNamed, site } from "../site";
import { byId, fillSelect, onClick } from "./dom";
import { tell } from "./messages";

export function setUpOptions(game: Game): void {
  setUpBoard(game);
  setUpTheme(game);
  setUpSound(game);
  setUpFullScreen();
  // On a phone the game fills the window, and the rest of the page is a sheet over it.
  onClick("open-sheet", () => {
    game.pause();
    document.body.classList.add("sheet");
  });
  onClick("close-sheet", () => document.body.classList.remove("sheet"));
}

function setUpBoard(game: Game): void {
  const select = byId("board", HTMLSelectElement);
  fillSelect(select, site.boards);
  select.value = game.board.id;
  select.addEventListener("change", () => void game.useBoard(boardNamed(select.value)));
  game.addEventListener("start", () => {
    byId("model", HTMLElement).textContent = game.board.name;
  });
  game.addEventListener("nothemes", () => {
    tell("themes", "This board's themes could not be downloaded, so it has only the default one.");
  });
}

/** The firmware keeps the choice, and it can be made in the game's own options too. */
function setUpTheme(game: Game): void {
  const select = byId("theme", HTMLSelectElement);
  fillSelect(select, site.themes);
  const follow = () => (select.value = game.handheld.theme);
  game.addEventListener("start", follow);
  game.addEventListener("save", follow);
  const choose = async (name: string) => {
    if (game.handheld.state !== "running") await game.restart();
    game.handheld.theme = select.value = name;
  };
  select.addEventListener("change", () => void choose(select.value));
}

function setUpSound({ handheld: { speaker } }: Game): void {
  const button = byId("sound", HTMLButtonElement);
  const set = (muted: boolean) => {
    speaker.muted = muted;
    button.ariaPressed = String(!muted);
  };
  set(setting("sound") === "off");
  button.addEventListener("click", () => {
    set(!speaker.muted);
    setSetting("sound", speaker.muted ? "off" : "on");
  });
}

function setUpFullScreen(): void {
  const button = byId("full-screen", HTMLButtonElement);
  button.hidden = !document.fullscreenEnabled;
  button.addEventListener("click", () => {
    document.body.classList.remove("sheet");
    if (document.fullscreenElement) void document.exitFullscreen();
    else void document.documentElement.requestFullscreen().then(keepEscape);
  });
}

/** Where the browser allows it, a tap of Esc still pauses, and holding it leaves full screen. */
async function keepEscape(): Promise<void> {
  const { keyboard } = navigator as { keyboard?: { lock(codes: string[]): Promise<void> } };
  await keyboard?.lock(["Escape"]).catch(() => undefined);
}
