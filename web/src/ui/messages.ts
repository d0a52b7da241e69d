/** Messages at the top of the page. Each topic has one at a time. */

import { UserError } from "../files";
import { byId, element } from "./dom";

const BRIEF_MS = 6000;
const shown = new Map<string, HTMLElement>();

interface Options {
  kind?: "brief" | "news" | "problem";
  action?: { label: string; run: () => void };
}

export function tell(topic: string, text: string, { kind = "brief", action }: Options = {}): void {
  dismiss(topic);
  const close = element("button", { className: "close", ariaLabel: "Dismiss" }, "×");
  const role = kind === "problem" ? "alert" : "status";
  const message = element("div", { className: `message ${kind}`, role }, element("p", {}, text));
  if (action) message.append(element("button", { onclick: action.run }, action.label));
  message.append(close);
  close.onclick = () => message.remove();
  if (kind === "brief") setTimeout(() => message.remove(), BRIEF_MS);
  shown.set(topic, message);
  byId("messages", HTMLElement).append(message);
}

export function dismiss(topic: string): void {
  shown.get(topic)?.remove();
}

export function explain(error: unknown): string {
  if (error instanceof UserError) return error.message;
  console.error(error);
  return `Something went wrong (${String(error)}). Reload the page and try again.`;
}
