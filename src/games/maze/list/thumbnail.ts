import { html, svg, type TemplateResult } from 'lit';
import { columnOf, rowOf } from '../../snakes/rules/grid';
import {
  type Board,
  DIGITS,
  EXIT,
  FLOOR,
  GATE,
  HEAD,
  ONE_WAYS,
  PLATE,
  PORTALS,
  rowsOf,
  TAIL,
  WALL,
} from '../rules/board';
import './thumbnail.css';

/** The glyphs of each class, in the order in which they are drawn. */
const KINDS = Object.entries({
  walls: WALL,
  arrows: ONE_WAYS,
  plates: PLATE,
  gates: GATE,
  portals: PORTALS,
  foods: DIGITS,
  exits: EXIT,
  snakes: HEAD + TAIL,
});

/** For each glyph on the board, a path with a dot at each of its cells. */
function pathsOn({ columns, cells }: Board): Map<string, string> {
  const paths = new Map<string, string>();
  cells.forEach((glyph, cell) => {
    if (glyph === FLOOR) return;
    const dot = `M${columnOf(columns, cell)} ${rowOf(columns, cell)}h0`;
    paths.set(glyph, (paths.get(glyph) ?? '') + dot);
  });
  return paths;
}

/** A board in small: one path for each kind of cell. */
export function thumbnail(board: Board): TemplateResult {
  const paths = pathsOn(board);
  const pathOf = (glyphs: string): string => [...glyphs].map((glyph) => paths.get(glyph)).join('');
  return html`<svg
    class="thumbnail"
    aria-hidden="true"
    viewBox="-.5 -.5 ${board.columns} ${rowsOf(board)}"
  >
    ${KINDS.map(([kind, glyphs]) => svg`<path class=${kind} d=${pathOf(glyphs)} />`)}
  </svg>`;
}
