import { html, nothing, type TemplateResult } from 'lit';
import type { Frame } from '../../play/frame';
import type { Action } from '../../ui/actions';
import type { Cabinet, Scene } from '../../ui/cabinet';
import { askFirst } from '../../ui/dialog';
import { USUAL_WORDS } from '../../ui/usual-words';
import { type Prospect, prospects } from './bots/foresight';
import { LEGEND, narrate } from './narration';
import { asksForFlap, flapButtons, flapInput, skyBoard, drawSky, whyItCrashed } from './parts';
import { skyPicture } from './picture';
import type { Sky } from './rules';

const FLAP_WORDS = 'Flaps 1 to 4 climb, and 0 falls. Each flies two columns.';

const hintsFor = ({ view, hinting, outcome }: Frame<Sky>): Prospect[] =>
  hinting && !outcome ? prospects(view) : [];

function prompt(frame: Frame<Sky>): TemplateResult {
  const asks = asksForFlap(frame);
  return html`<p class="prompt" ?data-asks=${asks}>
    (score ${frame.score})${asks ? html` <i data-sign="flap ">0-4?</i>` : nothing}
  </p>`;
}

function hint({ visit, frame }: Scene): Action {
  const toggle = (): void => visit.loop.toggleHint();
  function run(): void {
    if (visit.verdict.countsFor === 'none') return toggle();
    // The question pauses the game, which waits for its player anyway.
    const question = askFirst('A run with a hint sets no record.', 'Show hint', () => {
      visit.loop.resume();
      toggle();
    });
    question.addEventListener('close', () => visit.loop.resume());
  }
  return { label: 'Hint', look: 'centred', isOn: frame.hinting, run };
}

export const birdCabinet: Cabinet<Sky> = {
  board: {
    ...skyBoard,
    draw(frame, ghosts) {
      const flying = ghosts.filter(({ step, outcome }) => step === frame.step && !outcome);
      const picture = skyPicture(
        frame.view,
        hintsFor(frame),
        flying.map(({ view }) => view),
      );
      return drawSky(frame, picture, prompt(frame));
    },
  },
  input: {
    ...flapInput,
    controls(frame, send) {
      const hints = hintsFor(frame);
      return flapButtons(send, (flap) => (hints[flap]?.fatal ? 'fatal' : undefined));
    },
  },
  words: {
    ...USUAL_WORDS,
    goal: () => `Pass each # to score. ${FLAP_WORDS}`,
    advice(frame) {
      const hints = hintsFor(frame);
      const risk = hints.some(({ fatal }) => fatal)
        ? 'A red one cannot be survived'
        : 'All are safe';
      return hints[0] && `Each number is where that flap lands. ${risk}.`;
    },
    narrate(frame) {
      const fatal = hintsFor(frame).flatMap(({ fatal, flap }) => (fatal ? flap : []));
      const legend = frame.phase === 'ready' ? `${LEGEND} ` : '';
      const warning = fatal.length > 0 ? ` Fatal: ${fatal.join(', ')}.` : '';
      return `${legend}${narrate(frame.view)} ${frame.score} points.${warning}`;
    },
    cause: whyItCrashed,
  },
  offers: (scene) => (asksForFlap(scene.frame) ? { tools: [hint(scene)] } : {}),
};

export const gauntletCabinet: Cabinet<Sky> = {
  ...birdCabinet,
  words: {
    ...birdCabinet.words,
    goal: () => `Pass the shrinking gaps. ${FLAP_WORDS}`,
    cause: (end) =>
      end.outcome.cause === 'ground' ? whyItCrashed(end) : `${end.who ?? 'You'} missed the gap`,
    sharedLines: ({ score }) => [`Gauntlet: score ${score}`],
  },
};
