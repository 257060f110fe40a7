// Changes to a board, each of which gives a new one.
import { type Cell, columnOf, rowOf } from '../../snakes/rules/grid';
import {
  cellsWith,
  EXIT,
  FLOOR,
  glyphRows,
  HEAD,
  PORTALS,
  rowsOf,
  TAIL,
  WALL,
} from '../../snakes/rules/glyphs';
import { MAX_COLUMNS, MAX_ROWS, MIN_SIDE, type NamedBoard } from '../rules/text';

/** The cells that a finger was seen on. Undefined marks where it was off the board. */
export type Trace = readonly (Cell | undefined)[];

export const EMPTY_ROOM = [
  '###########',
  '#.........#',
  '#.........#',
  '#.........#',
  '#.........#',
  '#.o@....$.#',
  '#.........#',
  '#.........#',
  '#.........#',
  '#.........#',
  '###########',
].join('\n');

/** What can stand only once moves to the cell, as does the nearer of a full pair of portals. */
function displacedBy(board: NamedBoard, cell: Cell, glyph: string): Cell[] {
  if (glyph === HEAD) return cellsWith(board, HEAD + TAIL);
  if (glyph === TAIL || glyph === EXIT) return cellsWith(board, glyph);
  if (!PORTALS.includes(glyph)) return [];
  const far = (other: Cell): number => lineOf(board, cell, other).length;
  return cellsWith(board, glyph)
    .sort((a, b) => far(a) - far(b))
    .slice(0, -1);
}

export function paint(board: NamedBoard, cell: Cell, glyph: string): NamedBoard {
  if (board.cells[cell] === glyph) return board;
  const displaced = displacedBy(board, cell, glyph);
  const cells = board.cells.map((old, at) => (displaced.includes(at) ? FLOOR : old));
  return { ...board, cells: cells.with(cell, glyph) };
}

/** The cells after `from` up to `to`, so that a quick finger leaves no holes. */
export function lineOf({ columns }: NamedBoard, from: Cell, to: Cell): Cell[] {
  const across = columnOf(columns, to) - columnOf(columns, from);
  const down = rowOf(columns, to) - rowOf(columns, from);
  const length = Math.max(Math.abs(across), Math.abs(down));
  return Array.from({ length }, (_, at) => {
    const share = (at + 1) / length;
    return from + Math.round(down * share) * columns + Math.round(across * share);
  });
}

/** A glyph that cannot stand in a line is only dragged, and comes to rest on the last cell. */
export function paintAlong(board: NamedBoard, trace: Trace, glyph: string): NamedBoard {
  const cells = trace.flatMap((cell, at) => {
    const before = trace[at - 1];
    if (cell === undefined) return [];
    return before === undefined ? [cell] : lineOf(board, before, cell);
  });
  if ((HEAD + TAIL + EXIT + PORTALS).includes(glyph) && cells.length > 0)
    return paint(board, cells.at(-1)!, glyph);
  const painted = new Set(cells);
  return { ...board, cells: board.cells.map((old, at) => (painted.has(at) ? glyph : old)) };
}

type Lines = readonly (readonly string[])[];

const transposed = (lines: Lines): Lines =>
  lines[0]!.map((_, at) => lines.map((line) => line[at]!));

/** The new line lies just inside the far edge, which so keeps its wall. */
function withLine(lines: Lines): Lines {
  const edge = lines.at(-1)!;
  const line = lines
    .at(-2)!
    .map((glyph, at) => (glyph === WALL && edge[at] === WALL ? WALL : FLOOR));
  return lines.toSpliced(-1, 0, line);
}

/** The last line inside the edges that has only wall and floor goes, if there is one. */
function withoutLine(lines: Lines): Lines {
  const bare = lines
    .slice(0, -1)
    .findLastIndex((line) => line.every((glyph) => glyph === WALL || glyph === FLOOR));
  return lines.toSpliced(bare > 0 ? bare : -2, 1);
}

/** Past the limits it stays as it is. */
export function resize(board: NamedBoard, side: 'columns' | 'rows', by: 1 | -1): NamedBoard {
  const [size, most] =
    side === 'columns' ? [board.columns, MAX_COLUMNS] : [rowsOf(board), MAX_ROWS];
  if (size + by < MIN_SIDE || size + by > most) return board;
  const change = by > 0 ? withLine : withoutLine;
  const before = glyphRows(board);
  const rows = side === 'rows' ? change(before) : transposed(change(transposed(before)));
  return { ...board, columns: rows[0]!.length, cells: rows.flat() };
}
