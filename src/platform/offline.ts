/** Installs the service worker that caches the whole app. Plain HTTP has none, and plays without. */
export function workOffline(): void {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  navigator.serviceWorker.register('./sw.js').catch(() => {
    // Private windows may refuse; the app still plays from the network.
  });
}
