/** The canvas: shows the panel as large as its room allows, with sharp pixels. */

import type { Game } from "../game";
import { byId } from "./dom";

const GAMMA = 2.2; // the backlight's duty is linear in light, and a monitor's values are not

export class Screen {
  readonly #room = byId("room", HTMLElement);
  readonly #handheld = byId("handheld", HTMLElement);
  readonly #picture = byId("picture", HTMLElement);
  readonly #canvas = byId("screen", HTMLCanvasElement);
  readonly #enlarged = byId("enlarged", HTMLCanvasElement);
  readonly #context = this.#canvas.getContext("2d", { alpha: false });
  #light = "";

  constructor() {
    new ResizeObserver(() => this.#fit()).observe(this.#room);
    addEventListener("resize", () => this.#fit()); // a zoom changes only the ratio of pixels
  }

  resize(width: number, height: number): void {
    Object.assign(this.#canvas, { width, height });
    this.#fit();
  }

  show({ handheld, status }: Game): void {
    if (handheld.panel.changed) {
      this.#context?.putImageData(handheld.panel.picture(), 0, 0);
      this.#enlarge();
    }
    const lit = handheld.panel.on && handheld.state !== "off";
    const light = String(lit ? handheld.backlight ** (1 / GAMMA) : 0);
    if (light !== this.#light) this.#picture.style.opacity = this.#light = light;
    if (status !== this.#handheld.dataset.status) this.#handheld.dataset.status = status;
    document.body.classList.toggle("in-play", handheld.place === "play");
  }

  /** The style sheet lays out the room, and says how much of it whole pixels must fill. */
  #fit(): void {
    const style = getComputedStyle(this.#room);
    const setting = (name: string) => parseFloat(style.getPropertyValue(name));
    const { width, height } = this.#canvas;
    const room = this.#room.getBoundingClientRect();
    const most = Math.min(room.width / width, room.height / height) * devicePixelRatio;
    if (!(most > 0)) return; // behind the sheet
    const isWhole = Math.floor(most) >= most * setting("--least-fill");
    const scale = (isWhole ? Math.floor(most) : most) / devicePixelRatio;
    this.#canvas.style.width = `${width * scale}px`;
    this.#canvas.style.height = `${height * scale}px`;
    this.#handheld.classList.toggle("roomy", room.width - width * scale >= setting("--buttons-x"));
    this.#enlarged.hidden = isWhole;
    this.#enlarged.width = width * Math.ceil(most);
    this.#enlarged.height = height * Math.ceil(most);
    this.#enlarge();
  }

  /**
   * Between whole scales a browser makes some pixels wider than others. So they are drawn at the
   * next whole scale, and it shrinks that smoothly: only the seams between pixels are blended.
   */
  #enlarge(): void {
    const context = this.#enlarged.hidden ? null : this.#enlarged.getContext("2d");
    if (!context) return;
    context.imageSmoothingEnabled = false;
    context.drawImage(this.#canvas, 0, 0, this.#enlarged.width, this.#enlarged.height);
  }
}
