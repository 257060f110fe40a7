// The service worker caches the app for offline play, and fetches each new release. A tab changes
// over by reloading, and does so only when it is idle itself, whatever other tabs do.

const RELOADED_FROM = 'ascii-arcade.reloaded-from';
const FIRST_RETRY_MS = 15_000;
const LONGEST_RETRY_MS = 600_000;

let registration: ServiceWorkerRegistration | undefined;
let isIdle = false;
let isOutdated = false;
let retryMs = FIRST_RETRY_MS;
let retry: ReturnType<typeof setTimeout> | undefined;

function updateIfIdle(): void {
  if (!isIdle) return;
  if (isOutdated) {
    // More events may arrive before the page unloads, and they must not reload it again.
    isIdle = false;
    location.reload();
  } else if (navigator.serviceWorker?.controller) {
    registration?.waiting?.postMessage({ type: 'SKIP_WAITING' });
  }
}

/** Idle means that a reload would lose nothing: no run is on, and no result is being read. */
export function setIdle(idle: boolean): void {
  if (idle === isIdle) return;
  isIdle = idle;
  updateIfIdle();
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
  if ((target as ServiceWorker).state !== 'redundant') return updateIfIdle();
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
  updateIfIdle();
  if (!registration.installing) await registration.update().catch(retryIfUnreachable);
  if (!registration.installing) repair();
}

/** Looks for a release now, unless the worker has yet to be started, which will do so. */
export function checkForUpdate(): void {
  if (registration) void check();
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
    updateIfIdle();
  };
  workers.addEventListener('controllerchange', () => void onTakeOver());

  // An installed app may stay open for weeks.
  document.addEventListener('visibilitychange', checkIfVisible);
  addEventListener('online', () => void check());
  await check();
}

/**
 * For when code fails to load, which usually means that a release has replaced it. Reloads, unless
 * that has been tried from this release already, and returns whether it does.
 */
export function reloadOnce(): boolean {
  try {
    if (!navigator.onLine && !navigator.serviceWorker?.controller) return false;
    if (sessionStorage.getItem(RELOADED_FROM) === import.meta.url) return false;
    sessionStorage.setItem(RELOADED_FROM, import.meta.url);
  } catch {
    // Without a memory of having tried, it could go on for ever.
    return false;
  }
  location.reload();
  return true;
}
