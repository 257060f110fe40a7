import type { ReactiveController, ReactiveElement } from 'lit';
import { whileConnected } from './effect';

/** Draws the element again when the date may have changed. */
export const followDay = (host: ReactiveElement): ReactiveController =>
  whileConnected(host, (signal) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const awaitMidnight = (): void => {
      clearTimeout(timer);
      timer = setTimeout(redraw, new Date().setHours(24, 0, 0, 0) - Date.now());
    };
    const redraw = (): void => {
      host.requestUpdate();
      awaitMidnight();
    };
    // A sleeping phone's timers stand still.
    document.addEventListener('visibilitychange', redraw, { signal });
    awaitMidnight();
    return () => clearTimeout(timer);
  });
