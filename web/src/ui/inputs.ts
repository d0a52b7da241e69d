/** Connects the keyboard, gamepads and touch buttons to the game. */

import type { Game } from "../game";
import { Bindings } from "../input/bindings";
import { Gamepads } from "../input/gamepads";
import { InUse, isPhone } from "../input/in-use";
import { KeyNames } from "../input/key-names";
import { listenToKeyboard } from "../input/keyboard";
import { TouchButtons } from "../input/touch";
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
  const bindings = new Bindings();
  const inUse = new InUse(bindings, new KeyNames());
  const rebind = new RebindDialog(inUse);
  const touch = new TouchButtons(byId("handheld", HTMLElement), game);
  const gamepads = new Gamepads();
  const showPrompts = setUpPrompts(game, inUse);
  setUpKeyCard(inUse);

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

  listenToKeyboard(controls, (code) => bindings.buttons("keys", code, handheld.place));
  shareFocus(game);
  gamepads.onInput = (source, input, down) => {
    if (!down) return controls.release(source);
    handheld.speaker.unlock();
    use("gamepad");
    if (rebind.takeGamepadButton(input) || worksThePage(input)) return;
    controls.hold(source, bindings.buttons("gamepad", input, handheld.place));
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
