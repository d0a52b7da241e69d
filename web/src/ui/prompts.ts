/** The words over and under the screen. They name the control that the player last used. */

import type { Game, Status } from "../game";
import type { InUse } from "../input/in-use";
import { byId, element } from "./dom";

const COVERS: Record<Status, (press: string) => string> = {
  starting: () => "Loading…",
  playing: () => "",
  crashed: () => "",
  asleep: (press) => `Asleep. ${press} to wake it.`,
  off: (press) => `Switched off. ${press} to switch it on.`,
  elsewhere: (press) =>
    `Stackwell is open in another tab, and your game is saved. ${press} to play here.`,
};

/** Returns what must be called once a frame. */
export function setUpPrompts(game: Game, inUse: InUse): () => void {
  const cover = byId("cover", HTMLElement);
  const hint = byId("hint", HTMLElement);
  let shown: Status | null = null;
  inUse.addEventListener("change", () => (shown = null));
  cover.addEventListener("click", () => game.controls.tap("key_select"));

  const write = (status: Status) => {
    const select = inUse.control("select");
    cover.textContent = COVERS[status](inUse.device === "touch" ? "Tap" : `Press ${select}`);
    hint.replaceChildren("Press ", element("kbd", {}, select), " to play");
    const label = `The game. ${select} starts, and Tab leads to the page's controls.`;
    byId("screen", HTMLElement).ariaLabel = label;
  };
  return () => {
    const { status, controls, handheld } = game;
    if (status !== shown) write((shown = status));
    const isTrue = status === "playing" && handheld.place === "title" && !controls.pressed;
    hint.style.visibility = isTrue ? "" : "hidden";
  };
}
