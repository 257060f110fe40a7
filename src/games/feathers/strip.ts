// The line under the board: how far the finish is, and at the end the run's marks.
import { html, nothing, type TemplateResult } from 'lit';
import type { Frame } from '../../play/frame';
import { type Mark, marksOf, markWords, TURNS_A_MARK } from './marks';
import type { Aloft } from './rules/game';
import { TURNS } from './rules/flight';

function tile(mark: Mark): TemplateResult {
  if (typeof mark === 'string')
    return html`<i class=${mark} data-sign=${mark === 'crash' ? 'x' : ''}></i>`;
  return html`<i class="lost-${Math.min(mark, 2)}" data-sign=${mark === 0 ? 'ok' : -mark}></i>`;
}

export function strip({ view, people }: Frame<Aloft>): TemplateResult {
  if (view.outcome) {
    const marks = marksOf(view);
    const words = `Each ${TURNS_A_MARK} turns: ${marks.map(markWords).join(', ')}`;
    return html`<div class="strip marks" role="img" aria-label=${words}>${marks.map(tile)}</div>`;
  }
  const flown = view.flaps.length;
  return html`<p class="strip">
    <span>Turn ${flown + 1} of ${TURNS}</span>
    ${people === 0 && flown > 0 ? html`<span class="muted">after flap ${view.flaps.at(-1)}</span>` : nothing}
    <i class="way" .style=${`--flown:${(100 * flown) / TURNS}%`}></i>
  </p>`;
}
