import { html, type TemplateResult } from 'lit';
import type { Seat } from '../../core/game';
import { ARROWS, bindKeys, WASD } from '../../input/keys';
import type { Point } from '../../input/stroke';
import { listenForSwipes } from '../../input/swipes';
import { settings } from '../../data/settings';
import { prefersStill } from '../../platform/screen';
import { byDevice } from '../../ui/by-device';
import type { Cabinet, Send } from '../../ui/cabinet';
import type { Arena } from './rules/arena';

export const BLOCKED = 'A rock is in the way: turn';

type Steering = Pick<Cabinet, 'keys' | 'listen' | 'controls' | 'sounds'> &
  Pick<Cabinet<Arena>, 'advice' | 'animations'>;

/** The element is fetched as the app starts, if the player has chosen it. */
export const pad = (seat: Seat, send: Send): TemplateResult =>
  html`<direction-pad class="pad" .seat=${seat} .send=${send}></direction-pad>`;

const fetchAnimations = (): Promise<typeof import('./animations')> => import('./animations');

/** Each swipe steers the seat that owns the place where its finger landed, and is echoed. */
export const steerBySwipes =
  (ownerOf: (origin: Point) => Seat): Steering['listen'] =>
  (screen, send) =>
    listenForSwipes(screen, (direction, origin, at) => {
      send(ownerOf(origin), direction);
      if (prefersStill() || screen.querySelector('[data-phase=paused], [data-phase=over]')) return;
      fetchAnimations().then(
        ({ echo }) => screen.isConnected && echo(screen, at, direction),
        () => {},
      );
    });

/** The controls of one snake: swipes anywhere, arrows and WASD. */
export const soloSteering: Steering = {
  sounds: async () => (await fetchAnimations()).snakeSounds,
  animations: async () => (await fetchAnimations()).snakeAnimations,
  advice: ({ view }) => (view.snakes[0]!.standing ? BLOCKED : undefined),
  keys: { ...bindKeys(0, ARROWS), ...bindKeys(0, WASD) },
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
