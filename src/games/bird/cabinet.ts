import { html, nothing, type TemplateResult } from 'lit';
import type { Frame } from '../../play/frame';
import type { Action } from '../../ui/actions';
import type { Cabinet, Scene } from '../../ui/cabinet';
import { USUAL_WORDS } from '../../ui/usual-words';
import { type Prospect, prospects } from './bots/foresight';
import { LEGEND, narrate } from './narration';
import { asksForFlap, flapButtons, flapInput, skyBoard, drawSky, whyItCrashed } from './parts';
import { skyPicture } from './picture';
import type { Sky } from './rules';

const hintsFor = ({ view, hinting, outcome }: Frame<Sky>): Prospect[] =>
  hinting && !outcome ? prospects(view) : [];

function prompt(frame: Frame<Sky>): TemplateResult {
  const asks = asksForFlap(frame);
  return html`<p class="prompt" ?data-asks=${asks}>
    (score ${frame.score})${asks ? ' 0-4?' : nothing}
  </p>`;
}

const offersHint = ({ frame }: Scene): boolean => asksForFlap(frame);

function hint({ visit, frame }: Scene): Action {
  return { label: 'Hint', isOn: frame.hinting, run: () => visit.loop.toggleHint() };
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
    goal: () => 'Each turn flies two columns: 0 falls two rows, 1 to 4 rise. Miss every #.',
    caption(scene) {
      const couldSetRecord = scene.visit.verdict.countsFor !== 'none';
      return offersHint(scene) && couldSetRecord ? 'With a hint, a run sets no record' : undefined;
    },
    narrate(frame) {
      const fatal = hintsFor(frame).flatMap(({ fatal, flap }) => (fatal ? flap : []));
      const legend = frame.phase === 'ready' ? `${LEGEND} ` : '';
      const warning = fatal.length > 0 ? ` Fatal: ${fatal.join(', ')}.` : '';
      return `${legend}${narrate(frame.view)} ${frame.score} points.${warning}`;
    },
    cause: whyItCrashed,
  },
  offers: (scene) => (offersHint(scene) ? { hint: hint(scene) } : {}),
};
