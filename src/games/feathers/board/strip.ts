// The line under the board: the whole course in small with the part that is in view, and at the end the run's marks.
import { html, nothing, type TemplateResult } from 'lit';
import type { Frame } from '../../../play/frame';
import { COLUMNS, ROWS } from '../../bird/rules';
import { type Mark, marksOf } from '../marks';
import { columnAfter } from '../rules/flight';
import type { FeathersView } from '../rules/game';
import { placesAlong } from './overlay';
import './strip.css';

const SIGNS: Readonly<Record<Mark, string>> = { taken: '*', lost: '*', crash: 'x' };

const markSign = (mark: Mark): TemplateResult =>
  html`<i class=${mark} data-sign=${SIGNS[mark]}></i>`;

/** A line too short to see, but for its round ends. WebKit stretches the ends of one that has no length at all. */
const DOT = 'h0.01';

function wholeCourse({ start, flaps, turns }: FeathersView, left: number): unknown {
  const columns = columnAfter(turns) + 1;
  if (columns <= COLUMNS) return nothing;
  const pipes = start.obstacles.map(
    ({ side, column, height }) =>
      `M${column + 0.5} ${side === 'top' ? 0 : ROWS - height}v${height}`,
  );
  const stars = start.stars.flatMap((row, column) =>
    row === null ? [] : `M${column + 0.5} ${row + 0.5}${DOT}`,
  );
  const route = placesAlong(start, flaps);
  return html`<svg viewBox="0 0 ${columns} ${ROWS}" preserveAspectRatio="none" aria-hidden="true">
    <rect x=${left} width=${COLUMNS} height=${ROWS} />
    <path class="pipes" d=${pipes.join('')} />
    <path class="stars" d=${stars.join('')} />
    <polyline points=${route.join(' ')} />
    <path class="here" d="M${route.at(-1)!.join(' ')}${DOT}" />
  </svg>`;
}

export function strip({ view, people }: Frame<FeathersView>, left: number): TemplateResult {
  const { outcome, flaps, turns, hand } = view;
  if (outcome) {
    const marks = marksOf(view);
    const words = `The stars in order: ${marks.join(', ')}`;
    return html`<div class="strip marks" role="img" aria-label=${words}>
      ${marks.map(markSign)}
    </div>`;
  }
  const last = people === 0 ? flaps.at(-1) : undefined;
  return html`<p class="strip">
    <span class="turn">Turn ${flaps.length + 1} of ${turns}</span>
    ${last === undefined ? nothing : html`<span class="muted">after flap ${last}</span>`}
    ${wholeCourse(view, left)}
    <span class="spoken">Hand ${hand.join(' ')}</span>
  </p>`;
}
