/**
 * Keeps the site for offline use. The page comes from the network where there is one, so a visit
 * gets the latest release. Every other file has a hash in its name, and comes from the cache.
 */

declare const self: ServiceWorkerGlobalScope;
/** Filled in by vite.config.ts. */
declare const RELEASE: { id: string; files: string[] };

const PATIENCE_MS = 3000;
// Copies of the site in other folders of this host have their own caches.
const FAMILY = `stackwell ${self.registration.scope} `;
const CACHE = FAMILY + RELEASE.id;
const PAGE = new URL("./", self.registration.scope).href;
const KEPT_ON_USE = ["data/", "install/", "assets/"].map((folder) => PAGE + folder);

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.replace(/[?#].*/, "");
  if (path === PAGE || path === `${PAGE}index.html`) {
    event.respondWith(latestPage());
  } else if (KEPT_ON_USE.some((folder) => path.startsWith(folder))) {
    event.respondWith(cached(path));
  }
});

/** A page says which script it runs, and is answered only if that is of an older release. */
self.addEventListener("message", (event) => {
  const { script, keep } = event.data as { script: string; keep: string[] };
  if (RELEASE.files.some((file) => PAGE + file === script)) {
    event.waitUntil(Promise.allSettled(keep.map((file) => cached(PAGE + file))));
  } else {
    event.source?.postMessage("outdated");
  }
});

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll([new Request(PAGE, { cache: "no-cache" }), ...RELEASE.files]);
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function latestPage(): Promise<Response> {
  const kept = await caches.match(PAGE, { cacheName: CACHE, ignoreVary: true });
  if (!kept) return fetch(PAGE);
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const fresh = await fetch(PAGE, { cache: "no-cache", signal }).catch(() => null);
  return fresh?.ok ? fresh : kept;
}

async function cached(url: string): Promise<Response> {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(url, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(url);
  if (response.ok) await cache.put(url, response.clone()).catch(() => undefined); // storage is full
  return response;
}

export {};
