import { html } from 'lit';
import { FLAP, type Flight } from './rules';
import { listenForTouchDown } from '../../input/press';
import { byDevice } from '../../ui/by-device';
import type { Cabinet } from '../../ui/cabinet';
import { birdSounds } from '../sounds';
import { flappyAnimations } from './animations';
import './flappy-field';
import './flappy.css';
import { FIELD } from './painter';

export const flappyCabinet: Cabinet<Flight> = {
  aspect: () => FIELD.width / FIELD.height,
  keys: { Space: [0, FLAP], ArrowUp: [0, FLAP] },
  restartsOnMove: true,
  sounds: () => Promise.resolve(birdSounds),
  animations: () => Promise.resolve(flappyAnimations),
  goal: () => 'Fly through the gaps.',
  board: (frame, ghost) =>
    html`<flappy-field aria-hidden="true" .frame=${frame} .ghost=${ghost?.view}></flappy-field>`,
  controls: ({ hasLearned }) =>
    html`<p class="zone" ?data-known=${hasLearned[0]}>
      <span>${byDevice('Tap anywhere', 'Space or Up', 'A')} to flap</span>
    </p>`,
  listen: (screen, send) => listenForTouchDown(screen, () => send(0, FLAP)),
  verdict: ({ outcome, who }) =>
    `${who.name} hit ${outcome.cause === 'pipe' ? 'a pipe' : 'the ground'}`,
};
