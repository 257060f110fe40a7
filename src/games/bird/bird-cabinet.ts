import { html, nothing, type TemplateResult } from 'lit';
import type { Frame } from '../../play/frame';
import type { Cabinet } from '../../ui/cabinet';
import { type Prospect, prospects } from './bots/foresight';
import { LEGEND, narrate } from './narration';
import { asksForFlap, flapButtons, flapping, skyBoard } from './parts';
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

export const birdCabinet: Cabinet<Sky> = {
  ...flapping,
  goal: () => 'Each turn flies two columns: 0 falls two rows, 1 to 4 rise. Miss every #.',
  board(frame, ghost) {
    const beside = ghost?.step === frame.step && !ghost.outcome ? ghost.view : undefined;
    return skyBoard(frame, skyPicture(frame.view, hintsFor(frame), beside), prompt(frame));
  },
  hasHints: true,
  narrate(frame) {
    const fatal = hintsFor(frame).flatMap((hint) => (hint.fatal ? hint.flap : []));
    const legend = frame.phase === 'ready' ? `${LEGEND} ` : '';
    const warning = fatal.length > 0 ? ` Fatal: ${fatal.join(', ')}.` : '';
    return `${legend}${narrate(frame.view)} ${frame.score} points.${warning}`;
  },
  controls(frame, send) {
    const hints = hintsFor(frame);
    return flapButtons(send, (flap) => (hints[flap]?.fatal ? 'fatal' : undefined));
  },
};
