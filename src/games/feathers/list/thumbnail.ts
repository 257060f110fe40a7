import { html, svg, type TemplateResult } from 'lit';
import { BIRD_COLUMN, COLUMNS, ROWS } from '../../bird/rules';
import type { Flight, RowByColumn } from '../rules/flight';

/** A cell is so much taller than wide, as on the board. */
const TALL = 1.5;

const dot = (column: number, row: number): string => `M${column + 0.5} ${(row + 0.5) * TALL}h0`;

const dots = (things: RowByColumn): string =>
  things.map((row, column) => (row === null ? '' : dot(column, row))).join('');

/** The first screen of a course in small: one path for each kind of thing. */
export function thumbnail({ obstacles, stars, spares, winds, row }: Flight): TemplateResult {
  const paths = {
    winds: winds
      .map((blows, column) => (blows ? `M${column + 0.5} 0V${ROWS * TALL}` : ''))
      .join(''),
    pipes: obstacles
      .map(({ side, column, height }) =>
        side === 'top'
          ? `M${column + 0.5} 0v${height * TALL}`
          : `M${column + 0.5} ${ROWS * TALL}v${-height * TALL}`,
      )
      .join(''),
    stars: dots(stars),
    spares: dots(spares),
    bird: dot(BIRD_COLUMN, row),
  };
  return html`<svg class="course" aria-hidden="true" viewBox="0 0 ${COLUMNS} ${ROWS * TALL}">
    ${Object.entries(paths).map(([look, path]) => svg`<path class=${look} d=${path} />`)}
  </svg>`;
}
