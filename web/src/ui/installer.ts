/** The dialog that puts the game on a handheld. */

import { install } from "../install/install";
import type { Plan } from "../install/plan";
import { setting } from "../settings";
import { boardNamed, site } from "../site";
import { byId, fillSelect, onClick } from "./dom";
import { explain, tell } from "./messages";

export function setUpInstaller(): void {
  const select = byId("install-board", HTMLSelectElement);
  fillSelect(select, site.boards);
  byId("by-serial", HTMLElement).hidden = !("serial" in navigator);
  byId("no-serial", HTMLElement).hidden = "serial" in navigator;

  const showOtherWays = () => {
    const { id, image } = boardNamed(select.value);
    byId("install-command", HTMLElement).textContent = `make flash BOARD=${id}`;
    byId("by-image", HTMLElement).hidden = !image;
    Object.assign(byId("image", HTMLAnchorElement), { href: image, textContent: `${id}.uf2` });
  };
  let chosen = false; // until then it follows the board that is being played
  select.addEventListener("change", () => {
    chosen = true;
    showOtherWays();
  });
  onClick("open-installer", () => {
    if (!chosen) select.value = boardNamed(setting("board")).id;
    showOtherWays();
    byId("installer", HTMLDialogElement).showModal();
  });
  onClick("install", () => {
    chosen = true;
    void connectAndInstall(select);
  });
}

async function connectAndInstall(select: HTMLSelectElement): Promise<void> {
  const board = boardNamed(select.value);
  const button = byId("install", HTMLButtonElement);
  const progress = byId("install-progress", HTMLProgressElement);
  const filters = [{ usbVendorId: site.usbVendor }];
  const port = await navigator.serial.requestPort({ filters }).catch(() => null);
  if (!port) {
    say("No board was chosen. If it is not listed, try another cable, or put MicroPython on it.");
    return;
  }
  const holdOn = (event: Event) => event.preventDefault();
  addEventListener("beforeunload", holdOn);
  button.disabled = select.disabled = true;
  progress.hidden = false;
  try {
    const plan = await install(port, board.release, (doing, done) => {
      say(doing);
      if (done === undefined) progress.removeAttribute("value");
      else progress.value = done;
    });
    conclude(outcome(plan, board.name), "news");
  } catch (error) {
    conclude(explain(error), "problem");
  } finally {
    removeEventListener("beforeunload", holdOn);
    button.disabled = select.disabled = false;
    progress.hidden = true;
  }
}

function outcome({ copy, rename }: Plan, board: string): string {
  if (!copy.length) return `Already up to date for ${board}. The game is starting.`;
  const kept = rename ? ` Your main.py is kept as ${rename[1]}.` : "";
  return `Installed and verified for ${board}. The game is starting.${kept}`;
}

function say(text: string, kind = ""): void {
  const status = byId("install-status", HTMLElement);
  if (status.textContent !== text) status.textContent = text;
  status.className = kind;
}

/** An install goes on if its dialog is closed. */
function conclude(text: string, kind: "news" | "problem"): void {
  say(text, kind);
  if (!byId("installer", HTMLDialogElement).open) tell("install", text, { kind });
}
