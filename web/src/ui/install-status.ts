/** The part of the installer's dialog that shows a job: its progress, questions and outcome. */

import { UserError } from "../files";
import type { Owner } from "../install/connection";
import { byId, download, element } from "./dom";
import { tell } from "./messages";

export class InstallStatus implements Owner {
  readonly download = download;

  readonly #dialog = byId("installer", HTMLDialogElement);
  readonly #status = byId("install-status", HTMLElement);
  readonly #progress = byId("install-progress", HTMLProgressElement);
  readonly #choices = byId("install-choices", HTMLElement);
  readonly #notes = new Set<string>();

  constructor() {
    this.#say("");
  }

  report(doing: string, done?: number): void {
    this.#say(doing);
    this.#progress.hidden = false;
    if (done === undefined) this.#progress.removeAttribute("value");
    else this.#progress.value = done;
  }

  note(text: string): void {
    this.#notes.add(text);
  }

  async choose<Key extends string>(question: string, labels: Record<Key, string>): Promise<Key> {
    const asking = new AbortController();
    this.#say(question);
    this.#progress.hidden = true;
    if (!this.#dialog.open) this.#dialog.showModal();
    const choice = await new Promise<Key | null>((resolve) => {
      const button = (key: Key | null, label: string) =>
        element("button", { onclick: () => resolve(key) }, label);
      const buttons = (Object.keys(labels) as Key[]).map((key) => button(key, labels[key]));
      const cancel = button(null, "Cancel");
      this.#choices.replaceChildren(...buttons, cancel);
      cancel.focus();
      this.#dialog.addEventListener("close", () => resolve(null), { signal: asking.signal });
    });
    asking.abort();
    this.#choices.replaceChildren();
    if (choice === null) throw new UserError("Cancelled.");
    this.report("Looking at the board…");
    return choice;
  }

  /** A job goes on if its dialog is closed. */
  conclude(problem?: string): void {
    const text = [...this.#notes, ...(problem ? [problem] : [])].join(" ");
    const kind = problem ? "problem" : "news";
    this.#progress.hidden = true;
    this.#say(text, kind);
    if (!this.#dialog.open) tell("install", text, { kind });
  }

  #say(text: string, kind = ""): void {
    if (this.#status.textContent !== text) this.#status.textContent = text;
    this.#status.className = kind;
    this.#status.scrollIntoView({ block: "nearest" });
  }
}
