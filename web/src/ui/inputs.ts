/** Connects the keyboard, gamepads and touch buttons to the game. */

import type { Game } from "../game";
import { Bindings } from "../input/bindings";
import { Gamepads } from "../input/gamepads";
import { InUse, isPhone } from "../input/in-use";
import { KeyNames } from "../input/key-names";
import { listenToKeyboard } from "../input/keyboard";
import { listenToPointer } from "../input/pointer";
import { TouchButtons } from "../input/touch";
import { site } from "../site";
import { byId } from "./dom";
import { openDialog, shareFocus } from "./focus";
import { CLOSES, steer } from "./gamepad-focus";
import { setUpKeyCard } from "./key-card";
import { tell } from "./messages";
import { setUpPrompts } from "./prompts";
import { RebindDialog } from "./rebind";
import { closeSheet, isSheetOpen } from "./sheet";

/** Returns what must be called once a frame. */
export function setUpInputs(game: Game): () => void {
  const { controls, handheld } = game;
  const { driver } = handheld.interpreter;
  const bindings = new Bindings();
  const inUse = new InUse(bindings, new KeyNames());
  const rebind = new RebindDialog(inUse);
  const touch = new TouchButtons(byId("handheld", HTMLElement), game);
  const gamepads = new Gamepads();
  const showPrompts = setUpPrompts(game, inUse);
  setUpKeyCard(inUse);

  inUse.addEventListener("change", () => {
    driver.use_controls(JSON.stringify(inUse.controlsForGame(game.board)), inUse.device === "keys");
  });
  bindings.load(game.board);
  game.addEventListener("start", () => bindings.load(game.board));
  const use = (device: InUse["device"]) => {
    inUse.device = device;
    if (device !== "gamepad") gamepads.inUse = null;
  };
  addEventListener("keydown", () => use("keys"), { capture: true });
  const point = ({ pointerType, target }: PointerEvent) => {
    const isOnButtons = target instanceof Element && target.closest(".pad");
    if (isOnButtons || (pointerType === "touch" && isPhone())) use("touch");
  };
  addEventListener("pointerdown", point, { capture: true });
  for (const type of ["keydown", "pointerup"]) {
    addEventListener(type, () => handheld.speaker.unlock());
  }

  const types = ({ code, key }: KeyboardEvent) => {
    const isMenuKey = bindings.rows.some((row) => row.scope !== "play" && row.keys.includes(code));
    const letter = key === "Backspace" ? "\b" : isMenuKey ? "" : key;
    return handheld.state === "running" && handheld.place === "menus" && driver.type_letter(letter);
  };
  const buttonsOf = (code: string) => bindings.buttons("keys", code, handheld.placeOfPress());
  listenToKeyboard(controls, buttonsOf, types);
  listenToPointer(byId("screen", HTMLCanvasElement), game);
  shareFocus(game);
  gamepads.onInput = (source, input, down) => {
    if (!down) return controls.release(source);
    handheld.speaker.unlock();
    use("gamepad");
    if (rebind.takeGamepadButton(input) || worksThePage(input)) return;
    controls.hold(source, bindings.buttons("gamepad", input, handheld.placeOfPress()));
  };
  gamepads.onLost = () => {
    game.pause();
    use(isPhone() ? "touch" : "keys");
    tell("gamepad", "The gamepad was unplugged.");
  };
  return () => {
    gamepads.poll();
    touch.show();
    showPrompts();
    if (driver.wants_editor()) rebind.open();
    // The board's own buttons can be remapped in the game.
    if (bindings.preset !== site.keys.defaultPreset) {
      bindings.relabel(JSON.parse(driver.remapped()) as Parameters<Bindings["relabel"]>[0]);
    }
  };
}

/** A dialog, or the sheet, has the gamepad while it is open. */
function worksThePage(input: string): boolean {
  const dialog = openDialog();
  if (!dialog && !isSheetOpen()) return false;
  if (!CLOSES.includes(input)) steer(dialog ?? document.body, input);
  else if (dialog) dialog.close();
  else closeSheet();
  return true;
}
