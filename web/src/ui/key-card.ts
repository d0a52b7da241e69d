/** The list of keys beside the handheld. It shows the gamepad's buttons while one is in use. */

import type { InUse } from "../input/in-use";
import { byId, capitalised, element } from "./dom";

// Twins of a key that is shown already.
const TWINS: Record<string, string> = { ShiftRight: "ShiftLeft", NumpadEnter: "Enter" };

export function setUpKeyCard(inUse: InUse): void {
  inUse.addEventListener("change", () => draw(inUse));
}

function draw(inUse: InUse): void {
  const device = inUse.device === "gamepad" ? "gamepad" : "keys";
  byId("key-card-title", HTMLElement).textContent = capitalised(device);
  const rows = inUse.bindings.rows.map((row) => {
    const inputs = row[device].filter((input, _, all) => !all.includes(TWINS[input] ?? ""));
    const caps = inputs.map((input) => element("kbd", {}, inUse.nameOf(device, input)));
    const note = row.note ? [element("small", {}, row.note)] : [];
    const label = element("dt", {}, capitalised(row.label), ...note);
    const value = element("dd", {}, ...(caps.length ? caps : ["none"]));
    return element("div", { className: row.scope }, label, value);
  });
  byId("key-card", HTMLElement).replaceChildren(...rows);
}
