/** Downloading and loading saves, dropped files, and warnings about storage. */

import { sameBytes, UserError, type Files } from "../files";
import type { Game } from "../game";
import { isReplay, readReplay, readSaves, toZip } from "../saves/transfer";
import { site } from "../site";
import { byId, download, onClick } from "./dom";
import { dismiss, explain, tell } from "./messages";

const REPLACED = "stackwell-replaced.zip";
const MOST_PROBLEMS_TOLD = 3;
const TROUBLES = {
  full: "This browser's storage is full",
  blocked: "This browser blocks storage for this site",
};

export function setUpSaves(game: Game): void {
  const picker = byId("file-picker", HTMLInputElement);
  onClick("download-saves", () => void downloadSaves(game));
  onClick("load-saves", () => picker.click());
  picker.addEventListener("change", () => {
    const files = [...(picker.files ?? [])];
    picker.value = ""; // or the same file could not be chosen twice
    void open(game, Promise.resolve(files));
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    if (event.dataTransfer) void open(game, droppedFiles(event.dataTransfer));
  });
  warnAboutStorage(game);
}

async function downloadSaves(game: Game): Promise<void> {
  if (game.status === "elsewhere") await game.restart();
  game.putAway();
  if (game.saves.files.size) download("stackwell-saves.zip", toZip(game.saves.files));
  else tell("files", "Nothing is saved yet. Play a game first.");
}

async function open(game: Game, chosen: Promise<File[]>): Promise<void> {
  try {
    const files = await chosen;
    const [first] = files;
    if (!first) return;
    game.pause();
    if (files.length === 1 && isReplay(first)) {
      await game.watch(await readReplay(first));
      dismiss("files");
    } else {
      await loadSaves(game, files);
    }
    document.body.classList.remove("sheet");
  } catch (error) {
    tell("files", `${explain(error)} Your saves are unchanged.`, { kind: "problem" });
  }
}

async function loadSaves(game: Game, chosen: File[]): Promise<void> {
  const { files, problems } = await readSaves(chosen);
  const faults = problems.slice(0, MOST_PROBLEMS_TOLD).join(" ");
  if (!files.size) throw new UserError(faults);
  const replaced: Files = new Map();
  await game.addSaves((current) => {
    for (const [name, old] of current) {
      if (files.has(name) && !sameBytes(old, files.get(name))) replaced.set(name, old);
    }
    if (replaced.size) download(REPLACED, toZip(replaced));
    return files;
  });
  const news = [`Loaded ${count(files.size)}.`];
  if (replaced.size) news.push(`Downloaded the ${count(replaced.size)} replaced, as ${REPLACED}.`);
  if (problems.length) news.push(`Left out ${count(problems.length)}: ${faults}`);
  const again = { label: "Download again", run: () => download(REPLACED, toZip(replaced)) };
  const kind = problems.length ? "problem" : replaced.size ? "news" : "brief";
  tell("files", news.join(" "), replaced.size ? { kind, action: again } : { kind });
}

function count(files: number): string {
  return files === 1 ? "1 file" : `${files} files`;
}

/** A dropped folder is the save folder, or the one that `stackwell backup` put it in. */
async function droppedFiles(dropped: DataTransfer): Promise<File[]> {
  const [only, ...others] = [...dropped.items].map((item) => item.webkitGetAsEntry());
  if (!only?.isDirectory || others.length) return [...dropped.files];
  let entries = await entriesOf(only);
  const inner = entries.find((entry) => entry.isDirectory && entry.name === site.saves.folder);
  if (inner) entries = await entriesOf(inner);
  const files = entries.filter((entry) => entry.isFile) as FileSystemFileEntry[];
  if (!files.length) throw new UserError(`There are no Stackwell saves in ${only.name}.`);
  return Promise.all(files.map((entry) => new Promise<File>(entry.file.bind(entry))));
}

async function entriesOf(folder: FileSystemEntry): Promise<FileSystemEntry[]> {
  const reader = (folder as FileSystemDirectoryEntry).createReader();
  const entries: FileSystemEntry[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>(reader.readEntries.bind(reader));
    if (!batch.length) return entries;
    entries.push(...batch);
  }
}

function warnAboutStorage(game: Game): void {
  const { saves } = game;
  let told = saves.trouble;
  const check = () => {
    if (saves.trouble === told) return;
    told = saves.trouble;
    if (!told) return dismiss("storage");
    tell("storage", `${TROUBLES[told]}, so new saves last only until this tab closes.`, {
      kind: "problem",
      action: { label: "Download saves", run: () => void downloadSaves(game) },
    });
  };
  game.addEventListener("start", check);
  game.addEventListener("save", check);
  addEventListener("beforeunload", (event) => {
    game.putAway();
    if (saves.hasUnstored) event.preventDefault();
  });
}
