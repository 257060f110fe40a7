// How a board of glyphs is drawn, in Maze and in Rooms.
import { skinOf } from '../../ui/text-grid';
import type { Floor } from './ends';
import css from './ground.css?inline';
import { SNAKE_CSS } from './picture';
import { adjacent, beyond, crossesEdge } from './rules/board';
import { type Board, EXIT, GATE, ONE_WAYS, PLATE, PORTALS, rowsOf, WALL } from './rules/glyphs';
import { type Cell, type Direction, DIRECTIONS } from './rules/grid';

export const skin = skinOf(SNAKE_CSS + css);

/** The sides on which the cell lies at the board's edge, and leads round it. */
function gaps(board: Board, cell: Cell): string {
  const isGap = (way: Direction): boolean =>
    crossesEdge(board, cell, way) && board.cells[adjacent(board, cell, way)] !== WALL;
  return DIRECTIONS.filter(isGap)
    .map((way) => ` gap-${way}`)
    .join('');
}

/** All that lies still. The snake and the food are left out. */
export function ground(board: Board): string[] {
  return board.cells.map((glyph, cell) => {
    if (glyph === WALL) return '#wall';
    if (PORTALS.includes(glyph)) return `${glyph}portal portal-${glyph}`;
    if (glyph === EXIT) return '$exit';
    // Equal cells are drawn as one, and each of these needs a frame of its own.
    const apart = cell % 2 === 0 ? '' : ' odd';
    if (glyph === PLATE) return `=plate${apart}${gaps(board, cell)}`;
    if (glyph === GATE) return `%gate${apart}${gaps(board, cell)}`;
    return (ONE_WAYS.includes(glyph) ? `${glyph}one-way` : ' ') + gaps(board, cell);
  });
}

export const foodCell = (digit: number | string): string => `${digit}morsel`;

export const floorOf = (board: Board): Floor => ({
  columns: board.columns,
  rows: rowsOf(board),
  wayTo: (from, to) => DIRECTIONS.find((way) => beyond(board, from, way) === to) ?? 0,
});
