/** Has the site kept for offline use, and says when a newer release has arrived. */

import { dismiss, tell } from "./messages";

const CHECK_EVERY_MS = 60 * 60 * 1000;

/** `used` are files fetched before the service worker could see them, which it should keep too. */
export async function keepOffline(used: () => string[]): Promise<void> {
  if (!("serviceWorker" in navigator) || import.meta.env.DEV) return;
  const { serviceWorker } = navigator;
  const announce = () => {
    dismiss("update"); // until the worker that has just taken over says the same
    const worker = serviceWorker.controller;
    worker?.postMessage({ script: import.meta.url, keep: used() });
  };
  serviceWorker.addEventListener("controllerchange", announce);
  announce();
  serviceWorker.onmessage = () => {
    tell("update", "A new version of Stackwell is ready. Your game is kept.", {
      kind: "news",
      action: { label: "Reload", run: () => location.reload() },
    });
  };
  // Both fail offline, and where storage is blocked. The game plays all the same.
  const registration = await serviceWorker.register("service-worker.js").catch(() => undefined);
  const check = () => void registration?.update().catch(() => undefined);
  setInterval(check, CHECK_EVERY_MS);
  document.addEventListener("visibilitychange", check);
}
