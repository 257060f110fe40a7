// The board, buttons and keys of the games that are flown one flap at a time.
import { html, nothing, type TemplateResult } from 'lit';
import { bindKeys } from '../../input/keys';
import type { Frame } from '../../play/frame';
import { byDevice } from '../../ui/by-device';
import type { Board, GameEnd, Input, Send } from '../../ui/cabinet';
import { scoreFigure } from '../../ui/play/parts';
import type { Picture } from '../../ui/text-grid';
import { birdSounds } from '../sounds';
import './bird.css';
import { birdAnimations } from './animations';
import { onBoard } from './picture';
import { BIRD_COLUMN, FLAPS, type Sky } from './rules';

const CRASHES: Record<string, (who: string) => string> = {
  ground: (who) => `${who} fell to the ground`,
  top: (who) => `${who} hit an obstacle above`,
  bottom: (who) => `${who} hit an obstacle below`,
};

/** Tells the skin how the last turn went, for it to animate. */
function flightStyle({ trail, row }: Sky): string {
  const [from = 0, via = 0] = trail.map((past) => onBoard(past) - onBoard(row));
  return `--scrolled:${trail.length - 1};--from:${from};--via:${via}`;
}

export const asksForFlap = ({ people, phase }: Frame): boolean =>
  people > 0 && (phase === 'ready' || phase === 'playing');

/** The board, with what stands under its rows and what lies over them. */
export const drawSky = (
  { view, step, moved }: Frame<Sky>,
  picture: Picture,
  under: unknown,
  over?: unknown,
  style = '',
): TemplateResult =>
  html`<div class="sky">
    <text-grid .picture=${picture} .step=${step} .style=${style + (moved ? flightStyle(view) : '')}
      >${over}</text-grid
    >
    ${under}
  </div>`;

/** What is special about a flap at this moment. */
export type FlapNote = 'fatal' | 'spent' | 'none' | 'best';

const UNPLAYABLE: readonly unknown[] = ['spent', 'none'];

function flapButton(
  flap: number,
  note: FlapNote | undefined,
  held: number,
  send: Send,
): TemplateResult {
  const isUnplayable = UNPLAYABLE.includes(note);
  const effect = flap === 0 ? 'vv' : '^'.repeat(flap);
  return html`<button
    class="key"
    aria-label="Flap ${flap}"
    aria-disabled=${isUnplayable ? 'true' : nothing}
    title=${note ?? nothing}
    value=${flap}
    data-held=${held > 1 ? `x${held}` : nothing}
    data-instant
    @click=${() => send(0, flap)}
  >
    <b>${flap}</b>
    <small data-sign=${isUnplayable || note === 'fatal' ? note! : effect}></small>
  </button>`;
}

export const flapButtons = (
  send: Send,
  noteOn: (flap: number) => FlapNote | undefined,
  timesHeld: (flap: number) => number = () => 1,
): TemplateResult =>
  html`<div class="flaps">
    ${FLAPS.map((_, flap) => flapButton(flap, noteOn(flap), timesHeld(flap), send))}
  </div>`;

const digitKeys = (prefix: string): string[] => FLAPS.map((_, flap) => prefix + flap);

export const skyBoard: Omit<Board<Sky>, 'draw'> = {
  fillsScreen: false,
  figures: scoreFigure,
  sounds: birdSounds,
  animations: birdAnimations(() => BIRD_COLUMN),
};

export const flapInput: Omit<Input, 'controls'> = {
  keys: { ...bindKeys(0, digitKeys('Digit')), ...bindKeys(0, digitKeys('Numpad')) },
  howTo: byDevice('Tap 0 to 4.', 'Press 0 to 4.', 'Choose a flap with the d-pad.'),
};

export const whyItCrashed = ({ outcome, who = 'You' }: GameEnd): string =>
  CRASHES[outcome.cause]!(who);
