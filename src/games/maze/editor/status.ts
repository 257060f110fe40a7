// The line that says how the level on the desk stands.
import { html, nothing, type TemplateResult } from 'lit';
import { parIn } from '../drawn-par';
import { rowsOf } from '../../snakes/rules/glyphs';
import { isEndless } from '../rules/level';
import type { SolverVerdict } from '../solver/solve';
import type { Desk } from './desk';
import type { Solving } from './solving';

/** With a longer side, a phone's cells are smaller than a fingertip can pick out. */
const LARGE_SIDE = 20;

const NEWS = {
  copied: 'This is a copy. The original stays as it was.',
  deleted: 'Deleted. Undo brings it back.',
};

const ZOOM_HINT = html`<p class="muted">
  <span class="for-touch">Two fingers zoom.</span><span class="for-keys">Ctrl + wheel zooms.</span>
</p>`;

const LOOKS = { solved: 'good', impossible: 'warning', 'too open': '' };

function wordsFor(verdict: SolverVerdict): string {
  if (verdict.kind === 'solved') return `Par ${parIn(verdict)}`;
  return verdict.kind === 'impossible' ? 'This cannot be finished' : 'Too open to work out';
}

/** While the solver works, a screen reader keeps the last verdict, and so hears only one that differs. */
function parLine({ verdict, isSlow }: Solving): TemplateResult {
  const isWorking = isSlow || !verdict;
  return html`<p class="par">
    <span class=${isWorking ? 'spoken' : LOOKS[verdict.kind]}>${verdict && wordsFor(verdict)}</span>
    <span class="muted" aria-hidden="true" ?hidden=${!isWorking}>Working out par...</span>
  </p>`;
}

/** The first problem is put in words. All are marked on the board. */
function levelStatus({ problems, board, typed }: Desk, solving: Solving): TemplateResult {
  const [first, ...more] = problems;
  if (first)
    return html`<p class="warning">
      <span>${first.words}</span> ${more.length > 0 ? `And ${more.length} more.` : ''}
      ${typed ? 'Not saved yet.' : ''}
    </p>`;
  const isLarge = Math.max(board.columns, rowsOf(board)) > LARGE_SIDE;
  return html`${isLarge ? ZOOM_HINT : nothing}
  ${isEndless(board) ? html`<p class="good">Ready to play, and endless</p>` : parLine(solving)}`;
}

export function status(desk: Desk, solving: Solving): TemplateResult {
  const warning =
    desk.isPersisted || !desk.isStored ? '' : 'Not saved: storage is full or blocked.';
  return html`<div class="problems" role="status">
    ${warning ? html`<p class="warning">${warning}</p>` : nothing}
    ${desk.news ? html`<p>${NEWS[desk.news]}</p>` : nothing} ${levelStatus(desk, solving)}
  </div>`;
}
