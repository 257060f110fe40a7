// Each of two friends has half of the screen, with their own figures, words and pad.
import { html, nothing, type TemplateResult } from 'lit';
import type { Seat, Tally } from '../../core/game';
import { settings } from '../../data/settings';
import { steeringLetters } from '../../input/keys';
import type { Point } from '../../input/stroke';
import type { Frame } from '../../play/frame';
import { byDevice } from '../../ui/by-device';
import type { Send } from '../../ui/cabinet';
import { directionPad } from '../snakes/direction-pad';
import { lengthStat } from '../snakes/length';
import { BLOCKED } from '../snakes/parts';
import type { Arena } from '../snakes/rules/arena';
import './duel.css';
import { moodIn, smallFace } from './faces';
import { RIVALS } from './ladder';
import { goalOf } from './rules';
import { NAMES, namesIn, ROUNDS, whoWon, why } from './words';

/** Green owns the bottom or the left half of the screen, Blue the top or the right. */
export function ownerOf({ x, y }: Point): Seat {
  const isBlue = innerWidth > innerHeight ? x > innerWidth / 2 : y < innerHeight / 2;
  return isBlue ? 1 : 0;
}

function seatWords(
  { phase, ready, count, outcome, view, hasLearned }: Frame<Arena>,
  seat: Seat,
): unknown {
  // The panel faces Green. Across a phone that lies flat, Blue needs its news too.
  const forBlue = (news: string): unknown =>
    seat === 1 ? html`<span class="across" aria-hidden="true" data-news=${news}></span>` : nothing;
  if (outcome)
    return forBlue(`${whoWon(outcome, NAMES)}\n${why(outcome, goalOf(view.grid), NAMES)}`);
  if (phase === 'paused') return forBlue('Paused');
  if (phase === 'countdown') return forBlue(String(count));
  if (phase === 'ready' && ready[seat]) return 'Ready';
  if (view.snakes[seat]!.standing) return BLOCKED;
  if (settings().pad) return phase === 'ready' ? 'Tap when ready' : nothing;
  if (hasLearned[seat]) return nothing;
  const keys = seat === 0 ? steeringLetters().join('').toUpperCase() : 'Arrows';
  return html`${byDevice('Swipe here', keys, phase === 'ready' ? 'Press A' : 'D-pad')}
  ${phase === 'ready' ? 'when ready' : nothing}`;
}

const rounds = (won: number): TemplateResult =>
  html`<span class="rounds" role="img" aria-label="${won} of ${ROUNDS} rounds won"
    >${Array.from({ length: ROUNDS }, (_, round) => html`<i data-sign=${round < won ? '*' : '_'}></i>`)}</span
  >`;

function seatArea(frame: Frame<Arena>, seat: Seat, send: Send, won?: number): TemplateResult {
  const { pad: hasPad } = settings();
  const isResting = frame.phase === 'paused' || frame.phase === 'over';
  return html`<div class="seat ${NAMES[seat].toLowerCase()}" role="group" aria-label=${NAMES[seat]}>
    <div class="side">
      ${lengthStat('Length', frame.view.snakes[seat]!)}${won === undefined ? nothing : rounds(won)}
    </div>
    <p>${seatWords(frame, seat)}</p>
    ${hasPad && !isResting ? directionPad(seat, send) : nothing}
  </div>`;
}

export function figures(frame: Frame<Arena>, send: Send, tally?: Tally): TemplateResult {
  if (frame.people === 2)
    return html`${seatArea(frame, 0, send, tally?.[0])}${seatArea(frame, 1, send, tally?.[1])}`;
  const labels = namesIn(frame.options).map(
    (name) => html`${name} <span class="spoken">length</span>`,
  );
  const { rival = '' } = frame.options;
  const face = rival in RIVALS && smallFace(rival, moodIn(frame));
  return html`${frame.view.snakes.map((snake, seat) => lengthStat(labels[seat]!, snake))}
  ${face ? html`<i class="small-face" aria-hidden="true" data-sign=${face}></i>` : nothing}`;
}
