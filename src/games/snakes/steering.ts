import { html } from 'lit';
import { ARROWS, bindKeys, WASD } from '../../input/keys';
import { listenForSwipes } from '../../input/swipes';
import { settings } from '../../data/settings';
import type { Cabinet } from '../../ui/cabinet';
import { pad } from '../../ui/play/pad';
import type { Arena } from './rules/arena';

export const BLOCKED = 'A rock is in the way: turn';

/** The controls of one snake: swipes anywhere, arrows and WASD. */
export const soloSteering: Pick<Cabinet<Arena>, 'keys' | 'listen' | 'controls' | 'advice'> = {
  advice: ({ view }) => (view.snakes[0]!.standing ? BLOCKED : undefined),
  keys: { ...bindKeys(0, ARROWS), ...bindKeys(0, WASD) },
  listen: (screen, send) => listenForSwipes(screen, (direction) => send(0, direction)),
  controls: ({ phase }, send) =>
    settings().pad
      ? pad(0, send)
      : html`<p class="zone">
          <span>
            <span class="for-touch">Swipe anywhere</span
            ><span class="for-keys">Arrows or WASD</span>
            to ${phase === 'ready' ? 'start' : 'turn'}
          </span>
        </p>`,
};
