// The buttons that resize the board, and those that begin or delete a draft.
import { html, type TemplateResult } from 'lit';
import { rowsOf } from '../../snakes/rules/glyphs';
import { LEVELS } from '../rules/game';
import { readBoard } from '../rules/text';
import type { Desk } from './desk';
import { EMPTY_ROOM, resize } from './edits';
import { openFile } from './intake';

const STARTS = [
  { label: 'An empty room', text: EMPTY_ROOM },
  ...LEVELS.map(({ text }, at) => ({ label: `${at + 1} ${readBoard(text).name}`, text })),
];

function stepper(desk: Desk, side: 'columns' | 'rows', size: number): TemplateResult {
  const button = (by: 1 | -1): TemplateResult =>
    html`<button
      class="key"
      aria-label="${by > 0 ? 'More' : 'Fewer'} ${side}"
      data-sign=${by > 0 ? '+' : '-'}
      @click=${() => desk.draw(resize(desk.board, side, by))}
    ></button>`;
  return html`<div class="stepper">
    ${button(-1)}<span>${size} <small>${side}</small></span
    >${button(1)}
  </div>`;
}

export const sizeButtons = (desk: Desk): TemplateResult =>
  html`<div class="buttons">
    ${stepper(desk, 'columns', desk.board.columns)}${stepper(desk, 'rows', rowsOf(desk.board))}
  </div>`;

/** Starting from the same level again has to be a change. */
function forgetStart({ target }: Event): void {
  (target as HTMLSelectElement).selectedIndex = 0;
}

export function draftButtons(desk: Desk): TemplateResult {
  function onStart({ target }: Event): void {
    const start = STARTS[(target as HTMLSelectElement).selectedIndex - 1];
    if (start) desk.startFrom(start.text);
  }
  async function onFile({ target }: Event): Promise<void> {
    const input = target as HTMLInputElement;
    if (input.files?.[0]) await openFile(desk, input.files[0]);
    // Choosing the same file again has to be a change.
    input.value = '';
  }
  const chooseFile = (): void => document.querySelector<HTMLElement>('[type=file]')!.click();
  return html`<select aria-label="Start from" @change=${onStart} @blur=${forgetStart}>
      <option>Start from...</option>
      ${STARTS.map(({ label }) => html`<option>${label}</option>`)}
    </select>
    <div class="buttons">
      <button @click=${chooseFile}>Open file</button>
      <button aria-disabled=${!desk.can('delete')} @click=${() => desk.delete()}>Delete</button>
      <input type="file" hidden @change=${onFile} />
    </div>`;
}
