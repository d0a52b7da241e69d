/** Connects the keyboard, gamepads and touch buttons to the game, and decides who has the keys. */

import type { Game } from "../game";
import { Bindings, buttonsFor } from "../input/bindings";
import { Gamepads } from "../input/gamepads";
import { KeyNames } from "../input/key-names";
import { isPageControl, listenToKeyboard } from "../input/keyboard";
import { TouchButtons } from "../input/touch";
import { byId } from "./dom";
import { KeyCard } from "./key-card";
import { tell } from "./messages";
import { RebindDialog } from "./rebind";

/** Returns what must be called once a frame. */
export function setUpInputs(game: Game): () => void {
  const { controls } = game;
  const bindings = new Bindings();
  const names = new KeyNames();
  const card = new KeyCard(bindings, names);
  const rebind = new RebindDialog(bindings, names);
  const touch = new TouchButtons(byId("handheld", HTMLElement), controls);
  const gamepads = new Gamepads();
  const hint = byId("hint", HTMLElement);

  game.addEventListener("start", () => {
    bindings.load(game.board);
    touch.fit(game.board);
  });
  listenToKeyboard(controls, bindings);
  shareFocus(game);
  gamepads.onInput = (source, input, down) => {
    if (!down) return controls.release(source);
    if (isDialogOpen()) return rebind.takeGamepadButton(input);
    game.handheld.speaker.unlock();
    card.follow("gamepad");
    controls.hold(source, buttonsFor(bindings.rows, "gamepad", input));
  };
  gamepads.onLost = () => {
    game.pause();
    card.follow("keys");
    tell("gamepad", "The gamepad was unplugged.");
  };
  for (const type of ["keydown", "pointerup"]) {
    addEventListener(type, () => {
      game.handheld.speaker.unlock();
      gamepads.inUse = null;
      card.follow("keys");
    });
  }
  return () => {
    gamepads.poll();
    touch.show();
    if (controls.pressed) hint.style.visibility = "hidden";
  };
}

function isDialogOpen(): boolean {
  return document.querySelector("dialog[open]") !== null;
}

/** Tab leads to the page's controls and Esc leads back. After a click the game has the keys. */
function shareFocus(game: Game): void {
  const screen = byId("screen", HTMLCanvasElement);
  const backToGame = () => {
    if (!isDialogOpen()) screen.focus({ preventScroll: true });
  };
  let byPointer = false;
  addEventListener("pointerdown", () => (byPointer = true));
  addEventListener("keydown", (event) => {
    byPointer = false;
    if (event.code === "Escape" && isPageControl(event.target)) backToGame();
  });
  addEventListener("focusin", (event) => {
    if (isPageControl(event.target)) game.pause();
  });
  addEventListener("click", ({ target }) => {
    if (byPointer && !(target instanceof Element && target.closest("label"))) backToGame();
  });
  addEventListener("change", () => {
    if (byPointer) backToGame();
  });
  addEventListener("close", backToGame, { capture: true });
  document.addEventListener("fullscreenchange", () => {
    game.pause(); // the Esc that leaves full screen never reaches the page
    backToGame();
  });
  addEventListener("drop", backToGame);
}
