import { html, nothing, type TemplateResult } from 'lit';
import { FLAPS, type Sky } from './rules';
import { type Prospect, prospects } from './bots/foresight';
import { bindKeys } from '../../input/keys';
import { onPress } from '../../input/press';
import type { Frame } from '../../play/frame';
import type { Cabinet, Send } from '../../ui/cabinet';
import { birdSounds } from '../cues';
import './bird.css';
import { birdFlair } from './flair';
import { LEGEND, narrate } from './narration';
import { onBoard, skyPicture } from './picture';

const VERDICTS: Record<string, string> = {
  ground: 'fell to the ground',
  top: 'hit an obstacle above',
  bottom: 'hit an obstacle below',
};

/** Tells the skin how the last turn went, for it to animate. */
function flight({ trail, row }: Sky): string {
  const [from = 0, via = 0] = trail.map((past) => onBoard(past) - onBoard(row));
  return `--scrolled:${trail.length - 1};--from:${from};--via:${via}`;
}

const hintsFor = ({ view, hinting, outcome }: Frame<Sky>): Prospect[] =>
  hinting && !outcome ? prospects(view) : [];

function board(frame: Frame<Sky>): TemplateResult {
  const { view, step, moved, phase, people } = frame;
  const asks = people > 0 && (phase === 'ready' || phase === 'playing');
  const motion = moved ? flight(view) : '';
  return html`<div class="sky">
    <text-grid
      .picture=${skyPicture(view, hintsFor(frame))}
      .step=${step}
      .style=${motion}
    ></text-grid>
    <p class="prompt" ?data-asks=${asks}>(score ${view.score})${asks ? ' 0-4?' : nothing}</p>
  </div>`;
}

function flapButton(flap: number, fatal: boolean, send: Send): TemplateResult {
  const press = onPress(() => send(0, flap));
  return html`<button
    aria-label="Flap ${flap}"
    title=${fatal ? 'fatal' : nothing}
    @pointerdown=${press}
    @keydown=${press}
    @click=${press}
  >
    ${flap}
    <small data-caption=${fatal ? 'fatal' : flap === 0 ? 'fall' : `up ${flap}`}></small>
  </button>`;
}

const digitKeys = (prefix: string): string[] => FLAPS.map((_, flap) => prefix + flap);

export const birdCabinet: Cabinet<Sky> = {
  aspect: 1.08,
  keys: { ...bindKeys(0, digitKeys('Digit')), ...bindKeys(0, digitKeys('Numpad')) },
  sounds: () => Promise.resolve(birdSounds),
  flair: () => Promise.resolve(birdFlair),
  goal: () => 'Each turn flies two columns: 0 falls two rows, 1 to 4 rise. Miss every #.',
  board,
  hasHints: true,
  narrate(frame) {
    const fatal = hintsFor(frame).flatMap((hint) => (hint.fatal ? hint.flap : []));
    const legend = frame.phase === 'ready' ? `${LEGEND} ` : '';
    return legend + narrate(frame.view) + (fatal.length > 0 ? ` Fatal: ${fatal.join(', ')}.` : '');
  },
  controls(frame, send) {
    const hints = hintsFor(frame);
    return html`<div class="flaps">
      ${FLAPS.map((_, flap) => flapButton(flap, hints[flap]?.fatal ?? false, send))}
    </div>`;
  },
  verdict: ({ outcome, who }) => `${who.name} ${VERDICTS[outcome.cause]}`,
};
