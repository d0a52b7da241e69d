/** Keeps the handheld running in this tab: its board, its saves, and its turn among the tabs. */

import { fetchBundle, type Files } from "./files";
import type { Handheld } from "./handheld/handheld";
import { Controls } from "./input/controls";
import { mergeOn, type Merge, type Merged } from "./saves/merge";
import { SaveStore } from "./saves/store";
import { Ownership } from "./saves/tabs";
import { setSetting, setting } from "./settings";
import { boardNamed, site, type Board } from "./site";

const DEAF_AFTER_CRASH_MS = 1000; // the player may still be pressing keys for the game
// Stored themes come well within this. The game starts without any that do not.
const WAIT_FOR_THEMES_MS = 500;

export type Status = "starting" | "playing" | "asleep" | "off" | "crashed" | "elsewhere";

const themeDownloads = new Map<string, Promise<Files>>();

export function fetchThemes({ themes: url }: Board): Promise<Files> {
  const download = themeDownloads.get(url) ?? fetchBundle(url);
  themeDownloads.set(url, download);
  download.catch(() => themeDownloads.delete(url));
  return download;
}

/** Fires "start" after each power-on, "save" after each write, and "themes". */
export class Game extends EventTarget {
  readonly saves = new SaveStore();
  readonly controls: Controls;
  readonly merge: Merge;
  board = boardNamed(setting("board"));
  /** The board's themes. The default one is in the firmware, and always here. */
  themes: "here" | "coming" | "missing" = "here";

  readonly #ownership = new Ownership();
  #starts = 0; // under way
  #queue = Promise.resolve();
  #crashedAtMs: number | null = null;
  #themesCameLate = false;

  constructor(readonly handheld: Handheld) {
    super();
    this.controls = new Controls(handheld.setButton.bind(handheld), () => this.wake());
    this.merge = mergeOn(handheld.interpreter.python);
    handheld.onSave = (files) => {
      if (this.#ownership.held) this.#save(files);
    };
    this.#ownership.onAsked = () => this.putAway();
    this.#ownership.onLost = () => handheld.powerOff();
    addEventListener("online", () => {
      if (this.themes === "missing") this.getThemes();
    });
  }

  get status(): Status {
    if (this.#starts) return "starting";
    const { state, panel } = this.handheld;
    if (state === "off") return this.#ownership.held ? "off" : "elsewhere";
    if (state === "crashed") return "crashed";
    return panel.on ? "playing" : "asleep";
  }

  frame(nowMs: number): void {
    this.handheld.runUntil(nowMs);
    if (this.handheld.state === "crashed") this.#crashedAtMs ??= nowMs;
    if (this.#themesCameLate && this.status === "playing" && this.handheld.place !== "play") {
      this.#themesCameLate = false;
      this.handheld.interpreter.driver.use_chosen_theme();
    }
  }

  /** Download the board's themes while the game runs. */
  getThemes(): void {
    const { board } = this;
    this.#setThemes("coming");
    const arrive = (themes: Files | null) => {
      if (board !== this.handheld.board) return;
      if (themes) this.handheld.interpreter.write(themes);
      this.#themesCameLate = themes !== null;
      this.#setThemes(themes ? "here" : "missing");
    };
    fetchThemes(board).then(arrive, () => arrive(null));
  }

  /** Start the handheld if it is not running, and say whether it was not. */
  wake(): boolean {
    if (this.handheld.state === "running") return false;
    const deaf = performance.now() - (this.#crashedAtMs ?? -Infinity) < DEAF_AFTER_CRASH_MS;
    if (!this.#starts && !deaf) void this.restart();
    return true;
  }

  pause(): void {
    this.controls.releaseAll();
    this.handheld.pause();
  }

  putAway(): void {
    this.controls.releaseAll();
    this.handheld.putAway();
    if (this.saves.hasUnstored && this.#ownership.held) this.#save(this.saves.files);
  }

  /** The page is closing. */
  leave(): void {
    this.putAway();
    this.handheld.powerOff();
    this.#ownership.release();
  }

  useBoard(board: Board): Promise<void> {
    this.board = board;
    setSetting("board", board.id);
    return this.restart();
  }

  watch(replay: Uint8Array): Promise<void> {
    return this.restart((saves) => new Map([...saves, [site.saves.autoplay, replay]]));
  }

  /** Merge those into the saves, with the running game put away first. */
  addSaves(sources: Files[], keepGuests = false): Promise<Merged> {
    return new Promise((resolve, reject) => {
      let merged: Merged;
      this.restart((saves) => {
        merged = this.merge(saves, sources, keepGuests);
        this.#save(merged.files);
        return merged.files;
      }).then(() => resolve(merged), reject);
    });
  }

  /** Save, then power on afresh. `prepare` turns the stored saves into the folder to start with. */
  restart(prepare = (saves: Files) => saves): Promise<void> {
    this.#starts++;
    const start = this.#queue.then(() => this.#start(prepare)).finally(() => this.#starts--);
    this.#queue = start.catch(() => undefined);
    return start;
  }

  async #start(prepare: (saves: Files) => Files): Promise<void> {
    const { board, handheld } = this;
    this.putAway();
    handheld.powerOff();
    const patience = new Promise<null>((resolve) => setTimeout(resolve, WAIT_FOR_THEMES_MS, null));
    const themes = await Promise.race([fetchThemes(board).catch(() => null), patience]);
    await this.#ownership.claim();
    this.saves.reload(this.merge);
    this.#crashedAtMs = null;
    handheld.powerOn(board, themes ?? new Map<string, Uint8Array>(), prepare(this.saves.files));
    this.dispatchEvent(new Event("start"));
    if (themes) this.#setThemes("here");
    else this.getThemes();
  }

  #setThemes(themes: Game["themes"]): void {
    this.themes = themes;
    this.dispatchEvent(new Event("themes"));
  }

  #save(files: Files): void {
    this.saves.replace(files);
    this.dispatchEvent(new Event("save"));
  }
}
