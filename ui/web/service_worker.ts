/**
 * Keeps the web game for playing offline. Each version has a folder of its own on the server and a
 * cache of its own here, so a new one changes nothing that a running game may yet ask for.
 */

/** The build puts this before the script. `files` are all but the page, whose text is `html`. */
export interface Edition {
  readonly version: string;
  readonly files: readonly string[];
  readonly html: string;
}
declare const EDITION: Edition;

/** What is used here of a service worker's world, whose types do not mix with a page's. */
interface WorkerEvent {
  readonly request: Request;
  readonly data: unknown;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void>; matchAll(which: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

/** A server that takes longer than this to send the page counts as out of reach. */
const PATIENCE_MS = 1000;

const { scope } = self.registration;
/** Other programs on the same host have caches too. */
const OURS = `snake ${scope} `;
const CACHE = OURS + EDITION.version;

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(dropOldVersions(String(event.data))));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (isPage(request.url)) event.respondWith(page(request));
  else if (request.url.startsWith(scope)) event.respondWith(file(request));
});

/** If one file is missing this fails, and the version before stays in use. */
async function install(): Promise<void> {
  await (await caches.open(CACHE)).addAll(EDITION.files);
  await self.skipWaiting();
}

function isPage(address: string): boolean {
  return [scope, `${scope}index.html`].includes(address.split(/[?#]/)[0]);
}

/** The server's page comes first, since a friend's link may need the newest version. */
async function page(request: Request): Promise<Response> {
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" }).catch(() => null);
  const late = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const response = await Promise.race([fresh, late]);
  if (response?.ok || response?.type === "opaqueredirect") return response;
  return new Response(EDITION.html, { headers: { "content-type": "text/html; charset=utf-8" } });
}

async function file(request: Request): Promise<Response> {
  const kept = await caches.match(request, { ignoreVary: true }).catch(() => null);
  return kept ?? await fetch(request);
}

/** A page has started from `script`. If it is of this version and alone, no other is in use. */
async function dropOldVersions(script: string): Promise<void> {
  const windows = await self.clients.matchAll({ includeUncontrolled: true });
  const isAlone = windows.filter(({ url }) => isPage(url)).length === 1;
  const names = await caches.keys();
  if (!isAlone || !script.startsWith(scope + EDITION.version)) return;
  // They are listed in the order of their making, and a later one is being installed.
  const older = names.slice(0, Math.max(0, names.indexOf(CACHE)));
  await Promise.all(older.filter((name) => name.startsWith(OURS)).map((old) => caches.delete(old)));
}
