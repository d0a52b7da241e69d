/** The choices beside the handheld: board, theme, sound and full screen. */

import type { Game } from "../game";
import { setSetting, setting } from "../settings";
import { boardNamed, site } from "../site";
import { byId, fillSelect, onClick } from "./dom";
import { dismiss, tell } from "./messages";
import { closeSheet } from "./sheet";

/** Returns what must be called once a frame. */
export function setUpOptions(game: Game): () => void {
  setUpBoard(game);
  setUpSound(game);
  setUpFullScreen();
  return setUpTheme(game);
}

function setUpBoard(game: Game): void {
  const select = byId("board", HTMLSelectElement);
  fillSelect(select, site.boards);
  select.value = game.board.id;
  select.addEventListener("change", () => void game.useBoard(boardNamed(select.value)));
  game.addEventListener("start", () => {
    byId("model", HTMLElement).textContent = game.board.name;
  });
}

/** The list names the theme that is showing, which can be chosen in the game's options too. */
function setUpTheme(game: Game): () => void {
  const select = byId("theme", HTMLSelectElement);
  fillSelect(select, site.themes);
  game.addEventListener("themes", () => {
    for (const option of select.options) option.disabled = game.themes !== "here" && !!option.value;
    tellOfThemes(game);
  });
  let named: string | null = null;
  const choose = async (name: string) => {
    if (game.handheld.state !== "running") await game.restart();
    game.handheld.theme = name;
    named = null;
  };
  select.addEventListener("change", () => void choose(select.value));
  return () => {
    const showing = game.handheld.state === "running" ? game.handheld.theme : named;
    if (showing !== null && showing !== named) select.value = named = showing;
  };
}

function tellOfThemes(game: Game): void {
  if (game.themes === "here") {
    dismiss("themes");
  } else if (game.themes === "coming") {
    tell("themes", "This board's themes are still downloading. You can play meanwhile.");
  } else {
    tell("themes", "This board's themes could not be downloaded, so it has only the default one.", {
      action: { label: "Try again", run: () => game.getThemes() },
    });
  }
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
  const toggle = () => {
    closeSheet();
    if (document.fullscreenElement) void document.exitFullscreen();
    else void document.documentElement.requestFullscreen().then(keepEscape, () => undefined);
  };
  button.hidden = !document.fullscreenEnabled;
  button.addEventListener("click", toggle);
  onClick("leave-full-screen", toggle);
  document.addEventListener("fullscreenchange", () => {
    button.textContent = document.fullscreenElement ? "Leave full screen" : "Full screen";
  });
}

/** Where the browser allows it, a tap of Esc still pauses, and holding it leaves full screen. */
async function keepEscape(): Promise<void> {
  const { keyboard } = navigator as { keyboard?: { lock(codes: string[]): Promise<void> } };
  await keyboard?.lock(["Escape"]).catch(() => undefined);
}
