import { html } from 'lit';
import type { Direction } from '../../core/direction';
import type { Seat } from '../../core/game';
import { noteKnown } from '../../data/gestures';
import { settings } from '../../data/settings';
import { ARROWS, bindKeys, WASD } from '../../input/keys';
import type { Point } from '../../input/stroke';
import { prefersStill } from '../../platform/screen';
import { echo } from '../../ui/animations/glyphs';
import { byDevice } from '../../ui/by-device';
import type { Input } from '../../ui/cabinet';
import { reportProblem } from '../../ui/problems';
import { directionPad } from './direction-pad';
import { gestureHint } from './gesture-hint';

/** Someone who has steered in this many directions by swiping knows how. */
const WAYS_TO_LEARN = 3;

/** Each swipe steers the seat that owns the place where its finger landed, and is echoed. */
export const steerBySwipes =
  (ownerOf: (origin: Point) => Seat): NonNullable<Input['listen']> =>
  (screen, send, frame, signal) => {
    const ways = new Set<Direction>();
    function steer(direction: Direction, origin: Point, at: Point): void {
      const { phase, people } = frame();
      send(ownerOf(origin), direction);
      if (phase === 'paused' || phase === 'over') return;
      if (people === 1 && ways.add(direction).size >= WAYS_TO_LEARN) noteKnown('swipe');
      if (!prefersStill()) echo(screen, at, direction);
    }
    // A first board does not wait for hammerjs, which arrives sooner than a finger can.
    import('../../input/swipes').then(({ listenForSwipes }) => {
      if (!signal.aborted) listenForSwipes(screen, steer, signal);
    }, reportProblem);
  };

/** The input of one snake. Hints name only the arrows, since WASD has other letters on some layouts. */
export const soloSteering: Input = {
  keys: { ...bindKeys(0, ARROWS), ...bindKeys(0, WASD) },
  howTo: byDevice('Swipe to steer.', 'Steer with the arrow keys.', 'Steer with the d-pad.'),
  listen: steerBySwipes(() => 0),
  controls: (frame, send) =>
    settings().pad
      ? directionPad(0, send)
      : gestureHint(
          'swipe',
          frame,
          html`${byDevice('Swipe anywhere', 'Arrow keys', 'D-pad')} to
          ${frame.phase === 'ready' ? 'start' : 'turn'}`,
        ),
};
