import { html, nothing } from 'lit';
import { FLAP, type Flight } from './rules';
import { listenForTouchDown } from '../../input/press';
import { byDevice } from '../../ui/by-device';
import type { Cabinet } from '../../ui/cabinet';
import { BIRD_CUES } from '../cues';
import { flappyFlair } from './flair';
import './flappy-field';
import './flappy.css';
import { medalFor } from './medals';
import { FIELD } from './painter';

export const flappyCabinet: Cabinet<Flight> = {
  cues: BIRD_CUES,
  aspect: FIELD.width / FIELD.height,
  keys: { Space: [0, FLAP], ArrowUp: [0, FLAP] },
  restartsOnMove: true,
  flair: () => Promise.resolve(flappyFlair),
  goal: () => 'Fly through the gaps.',
  board: (frame) => html`<flappy-field aria-hidden="true" .frame=${frame}></flappy-field>`,
  controls: ({ hasKnack }) =>
    html`<p class="zone" ?data-known=${hasKnack[0]}>
      <span>${byDevice('Tap anywhere', 'Space or Up', 'A')} to flap</span>
    </p>`,
  listen: (screen, send) => listenForTouchDown(screen, () => send(0, FLAP)),
  verdict: ({ outcome, who }) =>
    `${who.name} hit ${outcome.cause === 'pipe' ? 'a pipe' : 'the ground'}`,
  result({ score }) {
    const medal = medalFor(score);
    return html`<p class="headline">Final score ${score}</p>
      ${medal ? html`<p class="medal" .style=${`--metal:${medal.colour}`}>${medal.name} medal</p>` : nothing}`;
  },
};
