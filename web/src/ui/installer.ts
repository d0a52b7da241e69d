/** The dialog that puts the game on a handheld, and syncs saves with one. */

import { visit } from "../install/connection";
import { waitingCopies } from "../install/copies";
import { install, prepareForImage, putFilesBack, syncSaves, type Job } from "../install/install";
import { fetchListing } from "../install/release";
import type { Saves } from "../install/sync";
import { setting } from "../settings";
import { boardNamed, site } from "../site";
import { byId, element, fillSelect, onClick } from "./dom";
import { InstallStatus } from "./install-status";
import { explain } from "./messages";
import { choosePort, whyNoSerial } from "./serial-port";

const JOBS: Record<string, Job> = {
  install,
  sync: syncSaves,
  "save-files": prepareForImage,
  "put-back": putFilesBack,
};
const CHIPS: Record<string, string> = {
  RP2040: "for a Pico or Pico W, whose drive is RPI-RP2",
  RP2350: "for a Pico 2 or Pico 2 W, whose drive is RP2350",
};

/** `saves` comes once the game has loaded, which the dialog does not wait for. */
export function setUpInstaller(saves: Promise<Saves>): void {
  const select = byId("install-board", HTMLSelectElement);
  const noSerial = whyNoSerial();
  let chosen = false; // until then it follows the board that is being played
  // The images are held back until the board's files are saved, or it is said to have none.
  let chips = noSerial ? Object.keys(CHIPS) : [];
  const show = () => showOtherWays(select.value, chips);

  fillSelect(select, site.boards);
  showWhatThisBrowserCan(noSerial);
  select.addEventListener("change", () => {
    chosen = true;
    show();
  });
  const open = () => {
    if (!chosen) select.value = boardNamed(setting("board")).id;
    show();
    if (!noSerial) void showPutBack();
    byId("installer", HTMLDialogElement).showModal();
  };
  const start = async (job: Job) => {
    chosen = true;
    const { board, chip } = await run(job, select.value, saves);
    if (board) select.value = board.id;
    if (chip) chips = [chip];
    show();
    await showPutBack();
  };
  onClick("open-installer", open);
  onClick("open-sync", () => {
    open();
    void start(syncSaves);
  });
  onClick("nothing-to-keep", () => {
    chips = Object.keys(CHIPS);
    show();
  });
  for (const [id, job] of Object.entries(JOBS)) onClick(id, () => void start(job));
}

async function run(job: Job, boardId: string, saves: Promise<Saves>): ReturnType<Job> {
  const [board, status] = [boardNamed(boardId), new InstallStatus()];
  const holdOn = (event: Event) => event.preventDefault();
  setBusy(true);
  try {
    const port = await choosePort();
    addEventListener("beforeunload", holdOn);
    status.report("Downloading the installer…");
    const [listing, loaded] = await Promise.all([fetchListing(board.release), saves]);
    const outcome = await visit(port, listing, status, (connection) =>
      job(connection, board, loaded),
    );
    status.conclude();
    return outcome;
  } catch (error) {
    status.conclude(explain(error));
    return {};
  } finally {
    removeEventListener("beforeunload", holdOn);
    setBusy(false);
  }
}

function setBusy(busy: boolean): void {
  for (const id of [...Object.keys(JOBS), "open-sync", "nothing-to-keep", "install-board"]) {
    byId(id, HTMLElement).toggleAttribute("disabled", busy);
  }
}

function showWhatThisBrowserCan(noSerial: string | null): void {
  byId("by-serial", HTMLElement).hidden = byId("open-sync", HTMLElement).hidden = !!noSerial;
  byId("no-serial", HTMLElement).hidden = byId("backup-first", HTMLElement).hidden = !noSerial;
  byId("no-serial", HTMLElement).textContent = noSerial;
  if (site.sourceUrl) byId("source", HTMLAnchorElement).href = site.sourceUrl;
}

function showOtherWays(boardId: string, chips: string[]): void {
  const { id, images } = boardNamed(boardId);
  byId("install-command", HTMLElement).textContent = `make flash BOARD=${id}`;
  byId("windows-board", HTMLElement).textContent = id;
  const items = Object.entries(CHIPS).flatMap(([chip, purpose]) => {
    const href = images[chip];
    if (!href || !chips.includes(chip)) return [];
    const link = element("a", { href, download: "" }, href.split("/").pop() ?? "");
    return element("li", {}, link, ` ${purpose}`);
  });
  byId("by-image", HTMLElement).hidden = !Object.keys(images).length;
  byId("before-image", HTMLElement).hidden = items.length > 0;
  byId("with-image", HTMLElement).hidden = !items.length;
  byId("images", HTMLElement).replaceChildren(...items);
}

async function showPutBack(): Promise<void> {
  byId("put-back", HTMLElement).hidden = !(await waitingCopies()).length;
}
