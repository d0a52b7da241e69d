/** Wires the page together. */

import { fetchThemes, Game } from "./game";
import { Handheld } from "./handheld/handheld";
import { Interpreter } from "./handheld/interpreter";
import { setting } from "./settings";
import { boardNamed, site } from "./site";
import { byId } from "./ui/dom";
import { setUpInputs } from "./ui/inputs";
import { setUpInstaller } from "./ui/installer";
import { explain } from "./ui/messages";
import { setUpOptions } from "./ui/options";
import { setUpSaves } from "./ui/saves";
import { Screen } from "./ui/screen";
import { setUpSheet } from "./ui/sheet";
import { keepOffline } from "./ui/updates";

async function main(): Promise<void> {
  const board = boardNamed(setting("board"));
  const screen = new Screen();
  screen.resize(board.width, board.height);
  byId("version", HTMLElement).textContent = site.version;
  const loading = Interpreter.load().then((interpreter) => new Game(new Handheld(interpreter)));
  setUpInstaller(loading);
  void fetchThemes(board).catch(() => undefined); // Game asks again, and says so

  const game = await loading;
  Object.assign(window, { stackwell: game }); // for a look from the console, as from a REPL
  const pollInputs = setUpInputs(game);
  const showOptions = setUpOptions(game);
  setUpSheet(game);
  setUpSaves(game);
  followVisibility(game);
  game.addEventListener("start", () => screen.resize(game.board.width, game.board.height));

  // A tab that was opened in the background must not take the game from the one in front.
  if (!document.hidden) await game.restart();
  const frame = (nowMs: number) => {
    try {
      pollInputs();
      game.frame(nowMs);
      screen.show(game);
      showOptions();
      requestAnimationFrame(frame);
    } catch (error) {
      fail(error);
    }
  };
  requestAnimationFrame(frame);
  await keepOffline(() => [game.board.themes]);
}

function followVisibility(game: Game): void {
  const comeBack = () => {
    if (game.status === "elsewhere") game.wake();
  };
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) game.putAway();
    else comeBack();
  });
  addEventListener("blur", () => game.pause());
  addEventListener("pagehide", () => game.leave());
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) comeBack();
  });
}

function fail(error: unknown): void {
  byId("cover", HTMLElement).textContent = explain(error);
}

main().catch(fail);
