import type { ReactiveController, ReactiveElement } from 'lit';
import { prefersStill } from '../../platform/screen';
import type { Show } from '../../play/loop';
import type { Cabinet } from '../cabinet';
import { Effect } from './effect';

/** Shows a game's effects. They are fetched as its first run begins, and it plays without them. */
export const showAnimations = (
  host: ReactiveElement,
  source: () => Show,
  cabinet: () => Cabinet,
): ReactiveController => {
  let hasBegun = false;
  return new Effect(
    host,
    () => (hasBegun ||= source().loop.phase !== 'ready') && source().changed,
    (changed, signal) => {
      if (!changed) return undefined;
      const fetched = cabinet().animations();
      fetched.then(() => host.requestUpdate()).catch(() => {});
      return changed.subscribe((events) => {
        const { frame, speed } = source().loop;
        if (events.length === 0 || prefersStill() || (speed > 1 && !frame.outcome)) return;
        void Promise.all([fetched, host.updateComplete]).then(
          ([animations]) =>
            signal.aborted ||
            events.forEach(({ kind, seat }) => animations[kind]?.(host, frame, seat)),
          () => {},
        );
      });
    },
  );
};
