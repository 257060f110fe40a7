// The service worker caches the app for offline play, and fetches each new release. A tab changes
// over by reloading, and does so only when it is idle itself, whatever other tabs do.

const RELOADED_FROM = 'ascii-arcade.reloaded-from';
const FIRST_RETRY_MS = 15_000;
const LONGEST_RETRY_MS = 600_000;
/** A new worker may take half a minute to take over, and by then the player is using the screen. */
const PROMPT_MS = 2000;

let registration: ServiceWorkerRegistration | undefined;
let isOutdated = false;
let isIdle = false;
/** Whether the player has touched the screen or a key since coming to this screen. */
let isInUse = false;
/** Whether the screen has said that it will reload. */
let isAwaited = false;
/** Until when a reload is expected, as `performance.now()` counts. */
let expectedUntil = 0;
let retryMs = FIRST_RETRY_MS;
let retry: ReturnType<typeof setTimeout> | undefined;

function reloadIfWelcome(): void {
  const isPrompt = !isInUse && performance.now() <= expectedUntil;
  if (!isOutdated || !isIdle || !(isPrompt || isAwaited || document.hidden)) return;
  // More events may arrive before the page unloads, and they must not reload it again.
  isIdle = false;
  location.reload();
}

function expectReload(): void {
  expectedUntil = performance.now() + PROMPT_MS;
}

/** The player has come to another screen, or has left the app or come back to it. */
function onArrival(): void {
  isInUse = false;
  expectReload();
  reloadIfWelcome();
}

/** Idle means that a reload would lose nothing: no run is on, and no result is being read. */
export function setIdle(idle: boolean): void {
  if (idle === isIdle) return;
  isIdle = idle;
  isAwaited = false;
  onArrival();
}

/**
 * The new worker takes over at once, even during a run, since it keeps this tab's code too. If that were
 * left to the menu, the menu's own requests could keep the old worker on for another half minute.
 */
function onDownloaded(): void {
  expectReload();
  if (navigator.serviceWorker.controller)
    registration?.waiting?.postMessage({ type: 'SKIP_WAITING' });
}

/** A release that is half uploaded, or a connection that is lost, announces no end to it. */
function retryLater(): void {
  clearTimeout(retry);
  retry = setTimeout(checkIfVisible, retryMs);
  retryMs = Math.min(retryMs * 2, LONGEST_RETRY_MS);
}

/** Asks the newest worker, because a message to one that is leaving holds up the change. */
function repair(): void {
  (registration?.waiting ?? registration?.active)?.postMessage({ type: 'REPAIR' });
}

function onDownloadEnd({ target }: Event): void {
  if ((target as ServiceWorker).state !== 'redundant') return onDownloaded();
  retryLater();
  repair();
}

function watchDownload(): void {
  registration?.installing?.addEventListener('statechange', onDownloadEnd, { once: true });
}

/** A browser that refuses a worker will do so again, and one that is offline says when that ends. */
function retryIfUnreachable(error: unknown): undefined {
  if (error instanceof TypeError && navigator.onLine) retryLater();
}

/** Looks for a release, and has the worker fetch whatever its cache has lost. */
async function check(): Promise<void> {
  // Each time, because the browser drops a registration whose first download fails.
  registration =
    (await navigator.serviceWorker.register('./sw.js').catch(retryIfUnreachable)) ?? registration;
  if (!registration) return;
  registration.addEventListener('updatefound', watchDownload);
  watchDownload();
  if (registration.waiting) onDownloaded();
  if (!registration.installing) await registration.update().catch(retryIfUnreachable);
  if (!registration.installing) repair();
}

/** Looks for a release now, unless the worker has yet to be started, which will do so. */
export function checkForUpdate(): void {
  if (registration) void check();
}

/** For a screen that can do nothing until the next release is there. It reloads however late that comes. */
export function awaitUpdate(): void {
  setIdle(true);
  isAwaited = true;
  checkForUpdate();
}

function checkIfVisible(): void {
  if (!document.hidden) void check();
}

/** Whether the worker's page has scripts that this one lacks. */
async function isOtherReleaseCached(): Promise<boolean> {
  const html = await (await fetch('./')).text();
  const { scripts } = new DOMParser().parseFromString(html, 'text/html');
  const own = [...document.scripts];
  return [...scripts].some((script) => !own.some((other) => other.isEqualNode(script)));
}

/** Plain HTTP has no service worker, and private windows may refuse one. Both play without. */
export async function startServiceWorker(): Promise<void> {
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  if (!import.meta.env.PROD || !workers) return;

  // The worker of a copy in a folder above does not count.
  let wasControlled = workers.controller?.scriptURL === new URL('sw.js', location.href).href;
  const onTakeOver = async (): Promise<void> => {
    const isFirst = !wasControlled;
    wasControlled = true;
    // The first worker brings this same release, unless the visit began during an upload.
    if (!isFirst || (await isOtherReleaseCached().catch(() => false))) isOutdated = true;
    reloadIfWelcome();
  };
  workers.addEventListener('controllerchange', () => void onTakeOver());
  for (const type of ['pointerdown', 'keydown', 'wheel'])
    addEventListener(type, () => (isInUse = true), { capture: true, passive: true });
  document.addEventListener('visibilitychange', onArrival);

  // An installed app may stay open for weeks.
  document.addEventListener('visibilitychange', checkIfVisible);
  addEventListener('online', () => void check());
  await check();
}

const loadFailures = new WeakSet<object>();

/** Vite reports each error that comes of fetching a script or a style sheet, before it is thrown. */
export function noteLoadFailures(): void {
  addEventListener('vite:preloadError', ({ payload }) => loadFailures.add(payload));
}

export const isLoadFailure = (error: unknown): boolean => loadFailures.has(error as object);

/** Without a cache or a host to answer it, a reload would end on the browser's own error page. */
const canReload = (signal: AbortSignal): Promise<boolean> =>
  fetch('./', { cache: 'no-store', signal }).then(
    ({ ok }) => ok,
    () => false,
  );

/**
 * For when code fails to load, which usually means that a release has replaced it. Reloads, unless
 * that has been tried from this release already, and returns whether it does.
 */
export async function reloadOnce(signal: AbortSignal): Promise<boolean> {
  try {
    if (sessionStorage.getItem(RELOADED_FROM) === import.meta.url) return false;
    if (!(await canReload(signal))) return false;
    sessionStorage.setItem(RELOADED_FROM, import.meta.url);
  } catch {
    // Without a memory of having tried, it could go on for ever.
    return false;
  }
  location.reload();
  return true;
}
