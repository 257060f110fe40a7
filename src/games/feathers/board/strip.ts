// The line under the board: how far the finish is, and at the end the run's marks.
import { html, nothing, type TemplateResult } from 'lit';
import type { Frame } from '../../../play/frame';
import { type Mark, marksOf, markWords, TURNS_A_MARK } from '../marks';
import type { Aloft } from '../rules/game';
import { isClassicHand, isSpentAt } from '../rules/hand';
import './strip.css';

function tile(mark: Mark): TemplateResult {
  if (typeof mark === 'string')
    return html`<i class=${mark} data-sign=${mark === 'crash' ? 'x' : ''}></i>`;
  return html`<i class="lost-${Math.min(mark, 2)}" data-sign=${mark === 0 ? 'ok' : -mark}></i>`;
}

/** The buttons show all of the classic hand. They cannot show that a flap is held twice. */
function otherHand({ hand, spent }: Aloft): unknown {
  if (isClassicHand(hand)) return nothing;
  const flaps = hand.map(
    (flap, place) => html` <b class=${isSpentAt(spent, place) ? 'spent' : ''}>${flap}</b>`,
  );
  return html`<span class="hand">Hand${flaps}</span>`;
}

export function strip({ view, people }: Frame<Aloft>): TemplateResult {
  const { outcome, flaps, turns, level } = view;
  if (outcome && level) return html`<div class="strip"></div>`;
  if (outcome) {
    const marks = marksOf(view);
    const words = `Each ${TURNS_A_MARK} turns: ${marks.map(markWords).join(', ')}`;
    return html`<div class="strip marks" role="img" aria-label=${words}>${marks.map(tile)}</div>`;
  }
  const last = people === 0 ? flaps.at(-1) : undefined;
  return html`<p class="strip">
    <span>Turn ${flaps.length + 1} of ${turns}</span>
    ${last === undefined ? nothing : html`<span class="muted">after ${last}</span>`}
    <i class="way" .style=${`--flown:${(100 * flaps.length) / turns}%`}></i>
    ${otherHand(view)}
  </p>`;
}
