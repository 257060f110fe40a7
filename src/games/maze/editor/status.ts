// The line that says how the level on the desk stands.
import { html, nothing, type TemplateResult } from 'lit';
import { rowsOf } from '../rules/board';
import { isEndless } from '../rules/level';
import type { Desk } from './desk';

/** With a longer side, a phone's cells are smaller than a fingertip can pick out. */
const LARGE_SIDE = 20;

const NEWS = {
  copied: 'This is a copy. The original stays as it was.',
  deleted: 'Deleted. Undo brings it back.',
};

const ZOOM_HINT = html`<span class="for-touch">Two fingers zoom.</span
  ><span class="for-keys">Ctrl + wheel zooms.</span>`;

/** The first problem is put in words. All are marked on the board. */
function verdict({ problems, sketch, typed }: Desk): TemplateResult {
  const [first, ...more] = problems;
  if (first)
    return html`<p class="warning">
      <span>${first.words}</span> ${more.length > 0 ? `And ${more.length} more.` : ''}
      ${typed ? 'Not saved yet.' : ''}
    </p>`;
  const isLarge = Math.max(sketch.columns, rowsOf(sketch)) > LARGE_SIDE;
  return html`<p class="good">
    Ready to play${isEndless(sketch) ? ', and endless' : ''}. ${isLarge ? ZOOM_HINT : nothing}
  </p>`;
}

export function status(desk: Desk): TemplateResult {
  const warning = desk.lasts || !desk.isStored ? '' : 'Not saved: storage is full or blocked.';
  const news = desk.news && NEWS[desk.news];
  const isAllSaid = (warning || news) && desk.problems.length === 0;
  return html`<div class="problems" role="status">
    ${warning ? html`<p class="warning">${warning}</p>` : nothing}
    ${news ? html`<p>${news}</p>` : nothing} ${isAllSaid ? nothing : verdict(desk)}
  </div>`;
}
