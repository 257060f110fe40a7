// Keeps one release whole for offline play. A file enters the cache only if it has the hash that
// the build listed, and the worker installs only once it has them all.
//
// Workbox supplies the list. Its runtime is left out: that deletes files which an open tab still
// needs, and fails a navigation when the cache is gone and the host has a newer page.

declare const self: ServiceWorkerGlobalScope & {
  __WB_MANIFEST: { url: string; integrity: string }[];
};

const { registration, clients } = self;
const { scope } = registration;

/** Caches belong to the origin, which may hold several copies of the app. */
const CACHE = `ascii-arcade ${scope}`;
/** Version 1.0.0 filled this one unchecked, so it serves only that version's tabs. */
const WORKBOX_CACHE = `workbox-precache-v2-${scope}`;
/** The ids of the tabs that were open when this worker took over. A reload changes a tab's id. */
const OLD_TABS = `${scope}old-tabs`;

const HASHES = new Map(
  self.__WB_MANIFEST.map(({ url, integrity }) => [new URL(url, scope).href, integrity]),
);

/** Releases share the cache: the files that they have in common, and no others. */
const keyOf = (url: string): string => `${url}?${HASHES.get(url)}`;

async function download(url: string): Promise<Response> {
  const integrity = HASHES.get(url);
  // The hash makes any copy in the HTTP cache safe to try, but a wrong one there must not stick.
  const response = await fetch(url, { integrity, cache: 'force-cache' }).catch(() =>
    fetch(url, { integrity, cache: 'reload' }),
  );
  // Some hosts redirect `index.html`, and a navigation refuses a response that says so.
  return new Response(response.body, response);
}

/** A file of this release, which is put into the cache if it is missing. */
async function ownFile(url: string): Promise<Response> {
  const cache = await caches.open(CACHE);
  const cached = await cache.match(keyOf(url));
  if (cached) return cached;
  const response = await download(url);
  await cache.put(keyOf(url), response.clone());
  return response;
}

/** Code that a tab of an earlier release asks for. */
async function oldFile(url: string): Promise<Response> {
  return (await caches.match(url, { ignoreSearch: true })) ?? Promise.reject(new Error(url));
}

const fill = (): Promise<unknown> => Promise.all([...HASHES.keys()].map(ownFile));

const openTabs = async (): Promise<string[]> => (await clients.matchAll()).map(({ id }) => id);

async function takeOver(): Promise<void> {
  await clients.claim();
  // Not in a variable, since the browser stops a worker that has nothing to do.
  const cache = await caches.open(CACHE);
  await cache.put(OLD_TABS, new Response((await openTabs()).join()));
}

const isSettled = (): boolean =>
  registration.active?.state === 'activated' && !registration.installing && !registration.waiting;

/** Deletes the files of other releases, unless an old tab or the next worker may need them. */
async function tidy(): Promise<void> {
  // A waiting worker is asked too, and may take over before it has noted the old tabs.
  if (!isSettled()) return;
  const cache = await caches.open(CACHE);
  const oldTabs = await (await cache.match(OLD_TABS))?.text();
  if ((await openTabs()).some((id) => oldTabs?.includes(id))) return;

  const own = new Set([...HASHES.keys()].map(keyOf));
  const others = (await cache.keys()).filter(({ url }) => !own.has(url));
  if (!isSettled()) return;
  await Promise.all([caches.delete(WORKBOX_CACHE), ...others.map((key) => cache.delete(key))]);
}

self.addEventListener('install', (event) => event.waitUntil(fill()));
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));

self.addEventListener('message', (event) => {
  const type = (event.data as { type?: unknown } | null)?.type;
  // Pages of every earlier release send this one, so its form must stay.
  if (type === 'SKIP_WAITING') void self.skipWaiting();
  // Offline it fails, and the page asks again later.
  if (type === 'REPAIR') event.waitUntil(fill().then(tidy, () => {}));
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET') return;
  const address = request.url.replace(/[?#].*/, '');
  const url = address === scope ? `${scope}index.html` : address;
  // Failing the cache, whatever the host has now is passed on, and not kept.
  const fromHost = (): Promise<Response> => fetch(request);

  // There is one page, and its routes are hashes: other paths belong to the host.
  if (HASHES.has(url)) event.respondWith(ownFile(url).catch(fromHost));
  else if (url.startsWith(`${scope}assets/`)) event.respondWith(oldFile(url).catch(fromHost));
});

export {};
