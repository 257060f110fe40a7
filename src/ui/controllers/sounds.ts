import type { ReactiveController, ReactiveElement } from 'lit';
import type { GameEvent } from '../../core/game';
import type { Observable } from '../../core/observable';
import type { Loop } from '../../play/loop';
import { soundPlayer, type Sounds } from '../sounds';
import { Effect } from './effect';

/** Sounds and vibrates for what happens in each run. */
export const playSounds = (
  host: ReactiveElement,
  loop: () => Loop,
  events: () => Observable<readonly GameEvent[]>,
  sounds: () => Sounds,
): ReactiveController =>
  new Effect(host, loop, (current, signal) => {
    const play = soundPlayer(sounds(), current, signal);
    return events().subscribe((happened) => {
      if (current.phase !== 'ready') play(happened);
    });
  });
