import type { ReactiveController, ReactiveElement } from 'lit';
import type { GameEvent } from '../../core/game';
import type { Observable } from '../../core/observable';
import { prefersStill } from '../../platform/screen';
import type { Loop } from '../../play/loop';
import type { Animations } from '../animations/common';
import { Effect } from './effect';

/** Shows a game's animation for each event, once the step that it belongs to has been drawn. */
export const showAnimations = (
  host: ReactiveElement,
  loop: () => Loop,
  events: () => Observable<readonly GameEvent[]>,
  animations: () => Animations,
): ReactiveController =>
  new Effect(host, events, (source, signal) => {
    async function show(happened: readonly GameEvent[]): Promise<void> {
      const { frame, speed } = loop();
      if (speed > 1 && !frame.outcome) return;
      await host.updateComplete;
      if (signal.aborted) return;
      for (const { kind, seat } of happened) animations()[kind]?.(host, frame, seat);
    }
    return source.subscribe((happened) => {
      if (happened.length > 0 && !prefersStill()) void show(happened);
    });
  });
