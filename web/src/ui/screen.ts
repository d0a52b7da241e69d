/** The canvas: shows the panel at a whole number of the display's pixels to each of its own. */

import type { Game, Status } from "../game";
import { byId } from "./dom";

const GAMMA = 2.2; // the backlight's duty is linear in light, and a monitor's values are not
const COVERS: Partial<Record<Status, string>> = {
  asleep: "Asleep. Press Enter or a button.",
  off: "Switched off. Press Enter or a button.",
  elsewhere:
    "Stackwell is open in another tab, and your game is saved. Press Enter, or tap, to play here.",
};

export class Screen {
  readonly #stage = byId("stage", HTMLElement);
  readonly #handheld = byId("handheld", HTMLElement);
  readonly #canvas = byId("screen", HTMLCanvasElement);
  readonly #cover = byId("cover", HTMLElement);
  readonly #context = this.#canvas.getContext("2d", { alpha: false });
  #light = "";

  constructor() {
    new ResizeObserver(() => this.#fit()).observe(this.#stage);
    addEventListener("resize", () => this.#fit()); // a zoom changes only the ratio of pixels
  }

  resize(width: number, height: number): void {
    Object.assign(this.#canvas, { width, height });
    this.#fit();
  }

  show({ handheld, status }: Game): void {
    if (handheld.panel.changed) this.#context?.putImageData(handheld.panel.picture(), 0, 0);
    const lit = handheld.panel.on && handheld.state !== "off";
    const light = String(lit ? handheld.backlight ** (1 / GAMMA) : 0);
    if (light !== this.#light) this.#canvas.style.opacity = this.#light = light;
    if (status !== this.#handheld.dataset.status) {
      this.#handheld.dataset.status = status;
      this.#cover.textContent = COVERS[status] ?? "";
    }
  }

  /** The style sheet says how much of the stage each layout keeps for the case and buttons. */
  #fit(): void {
    const style = getComputedStyle(this.#stage);
    const kept = (name: string) => parseFloat(style.getPropertyValue(name));
    const { width, height } = this.#canvas;
    const roomX = this.#stage.clientWidth - kept("--keep-x");
    const roomY = this.#stage.clientHeight - kept("--keep-y");
    const most = Math.min(roomX / width, roomY / height) * devicePixelRatio;
    const scale = Math.max(1, Math.floor(most)) / devicePixelRatio;
    this.#canvas.style.width = `${width * scale}px`;
    this.#canvas.style.height = `${height * scale}px`;
    this.#handheld.classList.toggle("roomy", roomX - width * scale >= kept("--buttons-x"));
  }
}
