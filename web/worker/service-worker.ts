/**
 * Keeps the site for offline use. A visit starts the stored release and never waits for the
 * network. A new release is stored beside it, and takes over only once all of it has come.
 */

declare const self: ServiceWorkerGlobalScope;
/** Filled in by vite.config.ts. */
declare const RELEASE: {
  id: string;
  /** What the page needs to start. */
  files: string[];
  /** One file for each size of screen. */
  themes: string[];
  /** The SHA-256 of each of those, as `Request.integrity` takes it. */
  integrity: Record<string, string>;
};

// Copies of the site in other folders of this host have their own caches.
const FAMILY = `stackwell ${self.registration.scope} `;
const CACHE = FAMILY + RELEASE.id;
const PAGE = new URL("./", self.registration.scope).href;
const KEPT_ON_USE = ["data/", "install/", "assets/"].map((folder) => PAGE + folder);

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const path = event.request.url.replace(/[?#].*/, "");
  if (path === PAGE || path === `${PAGE}index.html`) {
    event.respondWith(storedPage());
  } else if (KEPT_ON_USE.some((folder) => path.startsWith(folder))) {
    event.respondWith(keepOnUse(path.slice(PAGE.length)).catch(unavailable));
  }
});

/** A page says which script it runs, and is answered only if that is of an older release. */
self.addEventListener("message", (event) => {
  const { script, keep } = event.data as { script: string; keep: string[] };
  if (RELEASE.files.some((file) => PAGE + file === script)) {
    event.waitUntil(Promise.allSettled([dropOlderReleases(), ...keep.map(keepOnUse)]));
  } else {
    event.source?.postMessage("outdated");
  }
});

/** If any of it fails, the browser tries again at a later visit, and what did come is kept. */
async function install(): Promise<void> {
  const files = [...RELEASE.files, ...(await themesInUse())];
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(async (file) => cache.put(file, await storedOrFetched(file))));
  await cache.put(PAGE, await fetchPage());
  await self.skipWaiting();
}

/** This release's themes for each size of screen whose themes an earlier release had stored. */
async function themesInUse(): Promise<string[]> {
  const stems: string[] = [];
  for (const name of await releases()) {
    const stored = await (await caches.open(name)).keys();
    stems.push(...stored.flatMap(({ url }) => /data\/themes.*-/.exec(url) ?? []));
  }
  return RELEASE.themes.filter((file) => stems.some((stem) => file.startsWith(stem)));
}

/** A host may add to a page, so it has no hash. It must be whole, and be this release's. */
async function fetchPage(): Promise<Response> {
  const response = await fetch(PAGE, { cache: "no-cache" });
  const text = await response.clone().text();
  const scripts = RELEASE.files.filter((file) => file.endsWith(".js"));
  if (text.includes("</html>") && scripts.some((script) => text.includes(script))) return response;
  throw new Error("The page is cut short, or belongs to another release");
}

/** Firefox logs a rejected answer as the page's own error. */
function unavailable(): Response {
  return new Response(null, { status: 503 });
}

async function storedPage(): Promise<Response> {
  return (await caches.match(PAGE, { cacheName: CACHE, ignoreVary: true })) ?? fetch(PAGE);
}

/** Every file but the page has a hash in its name, so a copy in any release's cache will do. */
async function storedOrFetched(file: string): Promise<Response> {
  const stored = await caches.match(PAGE + file, { ignoreVary: true });
  return stored ?? fetch(PAGE + file, { integrity: RELEASE.integrity[file] ?? "" });
}

async function keepOnUse(file: string): Promise<Response> {
  const cache = await caches.open(CACHE);
  const stored = await cache.match(PAGE + file, { ignoreVary: true });
  if (stored) return stored;
  const response = await storedOrFetched(file);
  if (response.ok) await cache.put(PAGE + file, response.clone()).catch(() => undefined); // full
  return response;
}

/** Not before this release has run: an older page may be loading at the moment it takes over. */
async function dropOlderReleases(): Promise<void> {
  const names = await releases();
  const older = names.slice(0, Math.max(0, names.indexOf(CACHE)));
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** The names of their caches, oldest first. */
async function releases(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(FAMILY));
}

export {};
