import { html } from 'lit';
import { FLAP, type Flight } from './rules';
import { listenForTouchDown } from '../../input/press';
import { byDevice } from '../../ui/by-device';
import { type Cabinet, NO_OFFERS } from '../../ui/cabinet';
import { scoreFigure } from '../../ui/play/parts';
import { USUAL_WORDS } from '../../ui/usual-words';
import { birdSounds } from '../sounds';
import { flappyAnimations } from './animations';
import './flappy-field';
import './flappy.css';
import { PIPES_A_SCENE, sceneAt } from './scenery';

const howFar = (score: number): string[] =>
  score >= PIPES_A_SCENE ? [`Reached ${sceneAt(score).name}`] : [];

export const flappyCabinet: Cabinet<Flight> = {
  board: {
    fillsScreen: true,
    draw: (frame, ghosts) =>
      html`<flappy-field
        aria-hidden="true"
        .frame=${frame}
        .ghosts=${ghosts.map(({ view }) => view)}
      ></flappy-field>`,
    figures: scoreFigure,
    sounds: birdSounds,
    animations: flappyAnimations,
  },
  input: {
    keys: { Space: [0, FLAP], ArrowUp: [0, FLAP] },
    howTo: byDevice('Tap to flap.', 'Press Space to flap.', 'Press A to flap.'),
    restartsOnMove: true,
    controls: ({ hasLearned }) =>
      html`<p class="zone" ?data-known=${hasLearned[0]}>
        <span>${byDevice('Tap anywhere', 'Space or Up', 'A')} to flap</span>
      </p>`,
    listen: (screen, send, _frame, signal) =>
      listenForTouchDown(screen, () => send(0, FLAP), signal),
  },
  words: {
    ...USUAL_WORDS,
    goal: () => 'Fly through the gaps.',
    name: ({ score }) => howFar(score)[0],
    sharedLines: ({ score }) => [`Score ${score}`, ...howFar(score)],
    cause: ({ outcome, who = 'You' }) =>
      outcome.cause === 'pipe' ? `${who} hit a pipe` : `${who} hit the ground`,
  },
  offers: NO_OFFERS,
};
