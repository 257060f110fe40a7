import { html, type TemplateResult } from 'lit';
import type { Seat } from '../../core/game';
import { settings } from '../../data/settings';
import { ARROWS, bindKeys, WASD } from '../../input/keys';
import type { Point } from '../../input/stroke';
import { listenForSwipes } from '../../input/swipes';
import { prefersStill } from '../../platform/screen';
import { echo } from '../../ui/animations/glyphs';
import { byDevice } from '../../ui/by-device';
import type { Input, Send } from '../../ui/cabinet';
import './direction-pad';

export const pad = (seat: Seat, send: Send): TemplateResult =>
  html`<direction-pad class="pad" .seat=${seat} .send=${send}></direction-pad>`;

/** Each swipe steers the seat that owns the place where its finger landed, and is echoed. */
export const steerBySwipes =
  (ownerOf: (origin: Point) => Seat): NonNullable<Input['listen']> =>
  (screen, send, frame, signal) =>
    listenForSwipes(
      screen,
      (direction, origin, at) => {
        const { phase } = frame();
        send(ownerOf(origin), direction);
        if (phase !== 'paused' && phase !== 'over' && !prefersStill()) echo(screen, at, direction);
      },
      signal,
    );

/** The input of one snake: swipes anywhere, arrows and WASD. */
export const soloSteering: Input = {
  keys: { ...bindKeys(0, ARROWS), ...bindKeys(0, WASD) },
  howTo: byDevice('Swipe to steer.', 'Steer with the arrows or WASD.', 'Steer with the d-pad.'),
  listen: steerBySwipes(() => 0),
  controls: ({ phase, hasLearned }, send) =>
    settings().pad
      ? pad(0, send)
      : html`<p class="zone swipes" ?data-known=${hasLearned[0]}>
          <span>
            ${byDevice('Swipe anywhere', 'Arrows or WASD', 'D-pad')} to
            ${phase === 'ready' ? 'start' : 'turn'}
          </span>
        </p>`,
};
