/** The list of keys beside the handheld. It shows the gamepad's buttons while one is in use. */

import type { Bindings, Device } from "../input/bindings";
import type { KeyNames } from "../input/key-names";
import { byId, capitalised, element } from "./dom";

// Twins of a key that is shown already.
const TWINS: Record<string, string> = { ShiftRight: "ShiftLeft", NumpadEnter: "Enter" };

export class KeyCard {
  #device: Device = "keys";

  constructor(
    private readonly bindings: Bindings,
    private readonly names: KeyNames,
  ) {
    bindings.addEventListener("change", () => this.#draw());
    names.addEventListener("change", () => this.#draw());
  }

  follow(device: Device): void {
    if (device === this.#device) return;
    this.#device = device;
    this.#draw();
  }

  #draw(): void {
    const keys = this.#device === "keys";
    byId("key-card-title", HTMLElement).textContent = keys ? "Keys" : "Gamepad";
    const rows = this.bindings.rows.map((row) => {
      const inputs = row[this.#device].filter((input, _, all) => !all.includes(TWINS[input] ?? ""));
      const caps = inputs.map((input) => element("kbd", {}, keys ? this.names.of(input) : input));
      const note = row.note ? [element("small", {}, row.note)] : [];
      const label = element("dt", {}, capitalised(row.label), ...note);
      const value = element("dd", {}, ...(caps.length ? caps : ["none"]));
      return element("div", { className: row.scope }, label, value);
    });
    byId("key-card", HTMLElement).replaceChildren(...rows);
    const [start] = this.bindings.rows.find((row) => row.action === "select")?.keys ?? [];
    const hint = start ? ["Press ", element("kbd", {}, this.names.of(start)), " to play"] : [];
    byId("hint", HTMLElement).replaceChildren(...hint);
  }
}
