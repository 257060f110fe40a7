import { Observable } from '../core/observable';

let lock: Promise<WakeLockSentinel | undefined> | undefined;

export function keepAwake(awake: boolean): void {
  if (awake) {
    lock ??= navigator.wakeLock?.request('screen').catch(() => undefined);
  } else {
    lock?.then((sentinel) => sentinel?.release()).catch(() => {});
    lock = undefined;
  }
}

const stillness = matchMedia('(prefers-reduced-motion)');

export const prefersStill = (): boolean => stillness.matches;

/** iOS grants a first wake lock only just after a tap, and a run may begin with a swipe. */
export function unlockWakeLockOnTap(): void {
  const ask = ({ isTrusted }: Event): void => {
    // A script's click, as for a gamepad's button, is no tap.
    if (!isTrusted) return;
    removeEventListener('click', ask, true);
    navigator.wakeLock
      ?.request('screen')
      .then((sentinel) => sentinel.release())
      .catch(() => {});
  };
  addEventListener('click', ask, true);
}

/** Has news whenever the app lays something over its own screen. */
export const screenCovered = new Observable();

/**
 * Calls back when the page is hidden, covered, left or rotated, or loses focus or a gamepad, until
 * `signal` aborts. Only the app's own dialog comes with no event.
 */
export function onInterruption(
  interrupt: (event: Event | void) => void,
  signal: AbortSignal,
): void {
  signal.addEventListener('abort', screenCovered.subscribe(interrupt));
  addEventListener('blur', interrupt, { signal });
  addEventListener('pagehide', interrupt, { signal });
  addEventListener('gamepaddisconnected', interrupt, { signal });
  const interruptIfHidden = (event: Event): void => {
    if (document.hidden) interrupt(event);
  };
  document.addEventListener('visibilitychange', interruptIfHidden, { signal });
  // Not `resize`: a sliding address bar must not pause the game.
  matchMedia('(orientation: portrait)').addEventListener('change', interrupt, { signal });
  screen.orientation?.addEventListener('change', interrupt, { signal });
}

/** Settles just after the next paint, when an observer first reports. No timer or frame is asked for. */
export function afterPaint(): Promise<void> {
  return new Promise((resolve) => {
    new IntersectionObserver((_, observer) => {
      observer.disconnect();
      resolve();
    }).observe(document.body);
  });
}

const REPORT_WAIT_MS = 250;

/**
 * Settles once the browser has reported that the page's first paint is on the screen, which is a while
 * after it was made. A page that was loaded in the background may get no such report.
 */
export async function afterFirstPaint(): Promise<void> {
  await afterPaint();
  await new Promise<void>((resolve) => {
    const timer = setTimeout(resolve, REPORT_WAIT_MS);
    new PerformanceObserver((_, observer) => {
      observer.disconnect();
      clearTimeout(timer);
      resolve();
    }).observe({ type: 'paint', buffered: true });
  });
}
