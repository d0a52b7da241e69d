/** The dialog that changes keys and gamepad buttons. */

import type { Bindings, Device } from "../input/bindings";
import type { InUse } from "../input/in-use";
import type { Binding } from "../site";
import { byId, capitalised, element, fillSelect, onClick } from "./dom";
import { CLOSES } from "./gamepad-focus";
import { explain } from "./messages";

const HELP = "Choose + to add a key or button, or choose one to remove it.";
const NOUNS = { keys: "key", gamepad: "gamepad button" };

export class RebindDialog {
  readonly #dialog = byId("rebind", HTMLDialogElement);
  readonly #preset = byId("preset", HTMLSelectElement);
  #waiting: { row: Binding; device: Device } | null = null;

  private readonly bindings: Bindings;

  constructor(private readonly inUse: InUse) {
    const bindings = (this.bindings = inUse.bindings);
    onClick("open-rebind", () => this.open());
    onClick("reset-keys", () => {
      bindings.reset();
      this.#finish("The preset's own keys are back.");
    });
    this.#preset.addEventListener("change", () => {
      bindings.usePreset(this.#preset.value);
      this.#finish(HELP);
    });
    this.#dialog.addEventListener("keydown", (event) => this.#takeKey(event));
    this.#dialog.addEventListener("close", () => (this.#waiting = null));
  }

  open(): void {
    this.#finish(HELP);
    this.#dialog.showModal();
  }

  /** Says whether it was waiting for a press. */
  takeGamepadButton(input: string): boolean {
    const waiting = this.#waiting;
    if (waiting?.device === "gamepad") this.#bind(waiting.row, "gamepad", input);
    else if (waiting && CLOSES.includes(input)) this.#finish(HELP);
    return waiting !== null;
  }

  #takeKey(event: KeyboardEvent): void {
    if (!this.#waiting) return;
    const { row, device } = this.#waiting;
    const { code } = event;
    // Tab always moves on, so that the page can be worked by keyboard whatever is bound.
    if (code !== "Tab") event.preventDefault();
    if (event.repeat) return;
    const pauses = device === "keys" && row.action === "pause";
    if (code === "Tab" || (code === "Escape" && !pauses)) this.#finish(HELP);
    else if (device === "keys" && code && !code.startsWith("Meta")) this.#bind(row, device, code);
  }

  #bind(row: Binding, device: Device, input: string): void {
    const inputs = [...row[device].filter((other) => other !== input), input];
    this.#change(row, device, inputs, `${this.inUse.nameOf(device, input)} is now ${row.label}`);
  }

  #change(row: Binding, device: Device, inputs: string[], news: string): void {
    try {
      const losers = this.bindings.rebind(row, device, inputs).map((other) => other.label);
      this.#finish(news + (losers.length ? `, and no longer ${losers.join(" or ")}.` : "."));
    } catch (refusal) {
      this.#finish(explain(refusal));
    }
  }

  #finish(news: string): void {
    this.#waiting = null;
    const unstored = " The browser would not store this, so it lasts until the tab closes.";
    this.#draw(this.bindings.stored ? news : news + unstored);
  }

  #draw(status: string): void {
    const { bindings } = this;
    const focused = document.activeElement?.closest("td")?.id;
    fillSelect(
      this.#preset,
      bindings.presets.map((id) => ({ id, name: capitalised(id) })),
    );
    this.#preset.value = bindings.preset;
    const rows = bindings.rows.map((row) => {
      const label = element("th", { scope: "row" }, capitalised(row.label));
      return element("tr", {}, label, this.#cell(row, "keys"), this.#cell(row, "gamepad"));
    });
    byId("bindings", HTMLElement).replaceChildren(...rows);
    byId("rebind-status", HTMLElement).textContent = status;
    if (focused) byId(focused, HTMLElement).querySelector<HTMLElement>(".add")?.focus();
  }

  #cell(row: Binding, device: Device): HTMLElement {
    const caps = row[device].map((input) => {
      const name = this.inUse.nameOf(device, input);
      const others = row[device].filter((other) => other !== input);
      const onclick = () => this.#change(row, device, others, `${name} is no longer ${row.label}`);
      const ariaLabel = `Remove ${name} from ${row.label}`;
      return element("button", { className: "cap", ariaLabel, onclick }, name);
    });
    const waiting = this.#waiting?.row === row && this.#waiting.device === device;
    const ariaLabel = `Add a ${NOUNS[device]} for ${row.label}`;
    const className = waiting ? "add waiting" : "add";
    const add = element("button", { className, ariaLabel }, waiting ? "Press…" : "+");
    add.onclick = () => {
      add.focus(); // Safari does not focus a button that is clicked
      this.#waiting = { row, device };
      const byKey = device === "keys" && row.action === "pause" ? "Tab" : "Esc";
      const cancel = device === "keys" && this.inUse.device === "gamepad" ? "B" : byKey;
      this.#draw(`Press a ${NOUNS[device]} for ${row.label}. ${cancel} cancels.`);
    };
    return element("td", { id: `${device}-${row.action}` }, ...caps, add);
  }
}
