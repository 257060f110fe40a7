// How a head moves over a board of glyphs.
import { type Cell, columnOf, type Direction, neighbourIn, rowOf } from './grid';
import { type Board, EXIT, GATE, ONE_WAYS, PORTALS, rowsOf, WALL } from './glyphs';

export const adjacent = ({ columns, cells }: Board, cell: Cell, way: Direction): Cell =>
  neighbourIn(columns, cells.length, cell, way);

/** Whether a step that way crosses the board's edge, and so comes back in on the other side. */
export function crossesEdge(board: Board, cell: Cell, way: Direction): boolean {
  const row = rowOf(board.columns, cell);
  const column = columnOf(board.columns, cell);
  return [row === 0, column === board.columns - 1, row === rowsOf(board) - 1, column === 0][way]!;
}

/** Where a step from the cell ends: in the next one, or beyond the twin of a portal there. */
export function beyond(board: Board, cell: Cell, way: Direction): Cell {
  const next = adjacent(board, cell, way);
  const glyph = board.cells[next]!;
  if (!PORTALS.includes(glyph)) return next;
  const first = board.cells.indexOf(glyph);
  return adjacent(board, first === next ? board.cells.lastIndexOf(glyph) : first, way);
}

/** Which of the things that can be shut are open. */
export interface Doors {
  readonly exit: boolean;
  readonly gates: boolean;
}

export const ALL_OPEN: Doors = { exit: true, gates: true };

/** Whether the cell is a wall to a head that arrives going this way. */
export function isWall({ cells }: Board, cell: Cell, way: Direction, open: Doors): boolean {
  const glyph = cells[cell]!;
  if (ONE_WAYS.includes(glyph)) return glyph !== ONE_WAYS[way];
  if (glyph === EXIT) return !open.exit;
  if (glyph === GATE) return !open.gates;
  return glyph === WALL || PORTALS.includes(glyph);
}
