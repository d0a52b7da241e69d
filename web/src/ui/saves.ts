/** Downloading and loading saves, dropped files, and warnings about storage. */

import { UserError, type Files } from "../files";
import type { Game } from "../game";
import { holdsOnlyReplays, readSaves, toZip, type Chosen } from "../saves/transfer";
import { site } from "../site";
import { byId, download, onClick } from "./dom";
import { dismiss, explain, tell } from "./messages";
import { closeSheet } from "./sheet";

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
    void open(game, Promise.resolve(loose(files)));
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

async function open(game: Game, chosen: Promise<Chosen>): Promise<void> {
  try {
    const files = await chosen;
    if (!files.length) return;
    game.pause();
    const { sources, problems } = await readSaves(files);
    if (!sources.length) throw new UserError(firstFew(problems));
    await (holdsOnlyReplays(sources) ? showReplays : loadSaves)(game, sources, problems);
    closeSheet();
  } catch (error) {
    tell("files", `${explain(error)} Your saves are unchanged.`, { kind: "problem" });
  }
}

/** Replays that come by themselves are watched, whoever played them and whatever their names. */
async function showReplays(game: Game, sources: Files[], problems: string[]): Promise<void> {
  const { guests, remarks } = game.merge(new Map(), sources);
  problems.push(...remarks.map((remark) => `${remark}.`));
  const [first] = guests;
  if (!first) throw new UserError(firstFew(problems));
  await game.watch(first[1]);
  const others = guests.length > 1 ? ` It is the first of ${guests.length}.` : "";
  tell("files", `Showing ${first[0]}.${others} ${firstFew(problems)}`, {
    kind: problems.length ? "problem" : others ? "news" : "brief",
    action: keepAction(game, guests),
  });
}

function keepAction(game: Game, guests: [string, Uint8Array][]) {
  const keep = async () => {
    const sources = guests.map((guest) => new Map([guest]));
    const { changed } = await game.addSaves(sources, true);
    tell("files", changed.size ? `Added ${count(changed.size)} to REPLAYS.` : "Already there.");
  };
  return { label: "Add to REPLAYS", run: () => void keep() };
}

async function loadSaves(game: Game, sources: Files[], problems: string[]): Promise<void> {
  const { summary, replaced, guests, remarks, leftOut } = await game.addSaves(sources);
  const loaded = sources.reduce((sum, files) => sum + files.size, 0) - leftOut - guests.length;
  const news = [`Loaded ${count(loaded)}.`];
  news.push(summary ? `New or changed: ${summary}.` : "There was nothing new.");
  news.push(firstFew(remarks.map((remark) => `${remark}.`)));
  if (guests.length) news.push(`Left out ${count(guests.length)} that your records do not list.`);
  if (problems.length) news.push(`Left out ${count(problems.length)}: ${firstFew(problems)}`);
  const kind = problems.length || leftOut ? "problem" : "news";
  const undo = { label: "Download the old files", run: () => download(REPLACED, toZip(replaced)) };
  const action = guests.length ? keepAction(game, guests) : replaced.size ? undo : null;
  tell("files", news.join(" "), action ? { kind, action } : { kind });
}

function firstFew(sentences: string[]): string {
  return sentences.slice(0, MOST_PROBLEMS_TOLD).join(" ");
}

function loose(files: File[]): Chosen {
  return files.map((file) => [file]);
}

function count(files: number): string {
  return files === 1 ? "1 file" : `${files} files`;
}

function droppedFiles(dropped: DataTransfer): Promise<Chosen> {
  const items = [...dropped.items].filter((item) => item.kind === "file");
  return Promise.all(
    items.map(async (item) => {
      const entry = item.webkitGetAsEntry();
      return entry?.isDirectory ? filesIn(entry) : [item.getAsFile() ?? []].flat();
    }),
  );
}

/** A dropped folder is the save folder, or the one that `stackwell backup` put it in. */
async function filesIn(folder: FileSystemEntry): Promise<File[]> {
  let entries = await entriesOf(folder);
  const inner = entries.find((entry) => entry.isDirectory && entry.name === site.saves.folder);
  if (inner) entries = await entriesOf(inner);
  const files = entries.filter((entry) => entry.isFile) as FileSystemFileEntry[];
  if (!files.length) throw new UserError(`There are no Stackwell saves in ${folder.name}.`);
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
