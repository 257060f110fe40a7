import type { ReactiveController, ReactiveElement } from 'lit';
import type { Show } from '../../play/loop';
import type { Cabinet, Listener } from '../cabinet';
import { Effect } from './effect';

/** Sounds and vibrates for what happens. Like effects, sounds are fetched as the first run begins. */
export const playSounds = (
  host: ReactiveElement,
  source: () => Show,
  cabinet: () => Cabinet,
): ReactiveController =>
  new Effect(
    host,
    () => source().loop,
    (loop, signal) => {
      let listener: Promise<Listener> | undefined;
      return source().changed.subscribe((events) => {
        if (loop.phase === 'ready') return;
        listener ??= cabinet()
          .sounds()
          .then((sounds) => sounds(loop, signal));
        listener.then(
          (hear) => signal.aborted || hear(events),
          () => {},
        );
      });
    },
  );
