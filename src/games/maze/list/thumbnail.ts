import { html, type TemplateResult } from 'lit';
import { columnOf, rowOf } from '../../snakes/rules/grid';
import {
  ONE_WAYS,
  type Board,
  cellsWith,
  DIGITS,
  EXIT,
  HEAD,
  PORTALS,
  rowsOf,
  TAIL,
  WALL,
} from '../rules/board';

/** A board in small: one path for each kind of cell. */
export function thumbnail(board: Board): TemplateResult {
  const { columns } = board;
  const dots = (glyphs: string): string =>
    cellsWith(board, glyphs)
      .map((cell) => `M${columnOf(columns, cell)} ${rowOf(columns, cell)}h0`)
      .join('');
  return html`<svg
    class="thumbnail"
    aria-hidden="true"
    viewBox="-.5 -.5 ${columns} ${rowsOf(board)}"
  >
    <path class="walls" d=${dots(WALL)} />
    <path class="arrows" d=${dots(ONE_WAYS)} />
    <path class="portals" d=${dots(PORTALS)} />
    <path class="foods" d=${dots(DIGITS)} />
    <path class="exits" d=${dots(EXIT)} />
    <path class="snakes" d=${dots(HEAD + TAIL)} />
  </svg>`;
}
