import { html, svg, type TemplateResult } from 'lit';
import { BIRD_COLUMN, COLUMNS, ROWS } from '../../bird/rules';
import type { Flight, RowByColumn } from '../rules/flight';

/** A cell is so much taller than wide, as on the board. */
const TALL = 1.5;

const glyphAt = (glyph: string, look: string, column: number, row: number): unknown =>
  svg`<text class=${look} x=${column + 0.5} y=${(row + 0.5) * TALL}>${glyph}</text>`;

const glyphs = (glyph: string, look: string, things: RowByColumn): unknown[] =>
  things
    .slice(0, COLUMNS)
    .flatMap((row, column) => (row === null ? [] : [glyphAt(glyph, look, column, row)]));

/** The first screen of a course in small. */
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
  };
  return html`<svg class="course" aria-hidden="true" viewBox="0 0 ${COLUMNS} ${ROWS * TALL}">
    ${Object.entries(paths).map(([look, path]) => svg`<path class=${look} d=${path} />`)}
    ${glyphs('*', 'star', stars)} ${glyphs('+', 'spare', spares)}
    <circle cx=${BIRD_COLUMN + 0.5} cy=${(row + 0.5) * TALL} r="1.2" />
    ${glyphAt('@', 'bird', BIRD_COLUMN, row)}
  </svg>`;
}
