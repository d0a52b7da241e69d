/** A simulated handheld: the firmware, wired to a panel, a buzzer, buttons and a save folder. */

import type { Files } from "../files";
import { site, type Board } from "../site";
import type { Circuit, Interpreter, Place } from "./interpreter";
import { Panel } from "./panel";
import { Speaker } from "./speaker";

const FULL_DUTY = 65535;
// A whole screen takes several frames to paint, as on the chip, so that the page stays responsive.
const FRAME_BUDGET_MS = 12;
const PRESS_BUDGET_MS = 8;
// In virtual time: the pause screen is painted, and then every file is written.
const PUT_AWAY = { steps: 15, stepUs: 100_000, budgetMs: 1000 };

export type State = "off" | "running" | "crashed";

export class Handheld implements Circuit {
  readonly speaker = new Speaker();
  readonly interpreter: Interpreter;
  board = site.boards[0];
  panel = new Panel(this.board.glass);
  backlight = 1;
  state: State = "off";
  /** Given the whole save folder, whenever the firmware has written to it. */
  onSave: (saves: Files) => void = () => undefined;

  #saved = false;
  #ranUntilMs = 0;

  constructor(connect: (circuit: Circuit) => Interpreter) {
    this.interpreter = connect(this);
  }

  get place(): Place {
    return this.state === "running" ? this.interpreter.driver.place() : "menus";
  }

  /** Where a press that is made now will land. */
  placeOfPress(): Place {
    if (this.state === "running") this.interpreter.driver.finish_switching(PRESS_BUDGET_MS);
    return this.place;
  }

  /** Of the actions that only some screens have, those that act now. */
  get extras(): string[] {
    return this.state === "running" ? this.interpreter.driver.extras().split(" ") : [];
  }

  get theme(): string {
    return this.interpreter.driver.theme();
  }

  set theme(name: string) {
    this.interpreter.driver.use_theme(name);
  }

  powerOn(board: Board, themes: Files, saves: Files): void {
    const { interpreter } = this;
    this.speaker.silence();
    this.board = board;
    this.panel = new Panel(board.glass);
    this.backlight = 1;
    interpreter.emptyFolder(site.saves.folder);
    interpreter.emptyFolder(site.themeFolder);
    interpreter.write([...saves].map(([name, data]) => [`${site.saves.folder}/${name}`, data]));
    interpreter.write([...themes, ["lib/stackwell_board.py", board.source]]);
    this.state = "running";
    interpreter.driver.power_on();
    this.#ranUntilMs = performance.now();
    this.#run(0, FRAME_BUDGET_MS);
  }

  powerOff(): void {
    this.state = "off";
    this.speaker.silence();
  }

  /** Let the firmware catch up with the page's clock. */
  runUntil(ms: number, budgetMs = FRAME_BUDGET_MS): void {
    const elapsedMs = Math.min(Math.max(0, ms - this.#ranUntilMs), 1000);
    this.#ranUntilMs = Math.max(ms, this.#ranUntilMs);
    this.#run(Math.round(elapsedMs * 1000), budgetMs);
  }

  /** The firmware acts on it, and draws the result, before this returns. */
  setButton(name: string, down: boolean): void {
    const pin = this.board.buttons[name];
    if (pin === undefined || this.state !== "running") return;
    this.runUntil(performance.now(), PRESS_BUDGET_MS);
    this.interpreter.driver.set_button(pin, down, PRESS_BUDGET_MS);
    this.#storeSaves();
  }

  /** Close the lid and open it again, which pauses a game and does nothing in a menu. */
  pause(): void {
    this.setButton("lid", true);
    this.setButton("lid", false);
  }

  /** Pause, and have everything saved before this returns: the page may be about to go. */
  putAway(): void {
    this.pause();
    for (let i = 0; i < PUT_AWAY.steps; i++) this.#run(PUT_AWAY.stepUs, PUT_AWAY.budgetMs);
    this.speaker.silence();
  }

  pinChanged(pin: number, hz: number, duty: number, agoUs: number): void {
    if (pin === this.board.buzzer) this.speaker.tone(hz, duty / FULL_DUTY, agoUs / 1e6);
    if (pin === this.board.backlight) this.backlight = duty / FULL_DUTY;
    if (pin === this.board.powerOff && duty) this.powerOff();
  }

  spi(bytes: Uint8Array, isData: boolean): void {
    this.panel.receive(bytes, isData);
  }

  filesChanged(): void {
    this.#saved = true;
  }

  #run(elapsedUs: number, budgetMs: number): void {
    if (this.state !== "running") return;
    if (!this.interpreter.driver.run(elapsedUs, budgetMs)) this.state = "crashed";
    this.#storeSaves();
  }

  #storeSaves(): void {
    if (!this.#saved) return;
    this.#saved = false;
    const saves = [...this.interpreter.readFolder(site.saves.folder)];
    this.onSave(new Map(saves.filter(([name]) => !name.startsWith(site.saves.autoplay))));
  }
}
