// The line under the board: how far the finish is, and at the end the run's marks.
import { html, nothing, type TemplateResult } from 'lit';
import type { Frame } from '../../../play/frame';
import { type Mark, marksOf } from '../marks';
import type { FeathersView } from '../rules/game';
import { type Holding, isClassicHand, isSpentAt } from '../rules/hand';
import './strip.css';

const SIGNS: Readonly<Record<Mark, string>> = { taken: '*', lost: '*', crash: 'x' };

const tile = (mark: Mark): TemplateResult => html`<i class=${mark} data-sign=${SIGNS[mark]}></i>`;

function handChips(label: string, { hand, spent }: Holding): TemplateResult {
  const flaps = hand.map(
    (flap, place) => html` <b class=${isSpentAt(spent, place) ? 'spent' : ''}>${flap}</b>`,
  );
  return html`<span class="hand">${label}${flaps}</span>`;
}

/** The buttons show all of the classic hand, but not that a flap is held twice, nor what a sketch leaves. */
function hand(view: FeathersView, afterSketch: Holding | undefined): unknown {
  if (afterSketch) return handChips('Leaves', afterSketch);
  return isClassicHand(view.hand) ? nothing : handChips('Hand', view);
}

export function strip(
  { view, people }: Frame<FeathersView>,
  afterSketch: Holding | undefined,
): TemplateResult {
  const { outcome, flaps, turns } = view;
  if (outcome) {
    const marks = marksOf(view);
    const words = `The stars in order: ${marks.join(', ')}`;
    return html`<div class="strip marks" role="img" aria-label=${words}>${marks.map(tile)}</div>`;
  }
  const last = people === 0 ? flaps.at(-1) : undefined;
  return html`<p class="strip">
    <span>Turn ${flaps.length + 1} of ${turns}</span>
    ${last === undefined ? nothing : html`<span class="muted">after ${last}</span>`}
    <i class="way" .style=${`--flown:${(100 * flaps.length) / turns}%`}></i>
    ${hand(view, afterSketch)}
  </p>`;
}
