import { Observable } from '../core/observable';

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

let offer: InstallOffer | undefined;

/** Hears when `installMethod` has a new answer. */
export const offerChanged = new Observable();

function setOffer(next?: InstallOffer): void {
  offer = next;
  offerChanged.notify();
}

/** The offer may come before the menu has loaded, so this is called at start-up. */
export function awaitInstallOffer(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    setOffer(event as InstallOffer);
  });
  addEventListener('appinstalled', () => setOffer());
}

// Only Apple's browsers have `standalone`, and of those only iPhones and iPads have touch.
const standalone = (): boolean | undefined => (navigator as { standalone?: boolean }).standalone;

export const isIos = (): boolean =>
  /iPhone|iPad/.test(navigator.userAgent) ||
  (standalone() !== undefined && navigator.maxTouchPoints > 1);

export const isInstalled = (): boolean =>
  standalone() || matchMedia('(display-mode: standalone)').matches;

/** Android marks a browser that is part of another app with `wv`. On iOS, such a one does not claim to be Safari. */
export const isInsideAnotherApp = (): boolean =>
  navigator.userAgent.includes('; wv)') ||
  (isIos() && !isInstalled() && !navigator.userAgent.includes('Safari/'));

export function installMethod(): 'offer' | 'ios' | null {
  if (isInstalled() || isInsideAnotherApp()) return null;
  if (offer) return 'offer';
  return isIos() ? 'ios' : null;
}

/** An offer can be used once. */
export function install(): void {
  offer?.prompt().catch(() => {});
  setOffer();
}
