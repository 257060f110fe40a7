// The service worker caches the app for offline play, and fetches each new release. A tab changes
// over by reloading, and does so only when it is idle itself, whatever other tabs do.

const RELOADED_FROM = 'ascii-arcade.reloaded-from';

let registration: ServiceWorkerRegistration | undefined;
let isIdle = false;
let isOutdated = false;

function updateIfIdle(): void {
  if (!isIdle) return;
  // Several events may follow, and the page is to reload once.
  isIdle = !isOutdated;
  if (isOutdated) location.reload();
  else if (navigator.serviceWorker?.controller)
    registration?.waiting?.postMessage({ type: 'SKIP_WAITING' });
}

/** Idle means that a reload would lose nothing: no run is on, and no result is being read. */
export function setIdle(idle: boolean): void {
  if (idle === isIdle) return;
  isIdle = idle;
  updateIfIdle();
}

/** Plain HTTP has no service worker, and private windows may refuse one. Both play without. */
export async function startServiceWorker(): Promise<void> {
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  if (!import.meta.env.PROD || !workers) return;

  // The first worker to take over brings this same release; only a later one is news.
  let wasControlled = workers.controller !== null;
  workers.addEventListener('controllerchange', () => {
    isOutdated = wasControlled;
    wasControlled = true;
    updateIfIdle();
  });

  registration = await workers.register('./sw.js').catch(() => undefined);
  const watchDownload = (): void =>
    registration?.installing?.addEventListener('statechange', updateIfIdle);
  registration?.addEventListener('updatefound', watchDownload);
  watchDownload();
  updateIfIdle();

  // An installed app may stay open for weeks.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration?.update().catch(() => {});
  });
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
