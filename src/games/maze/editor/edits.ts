// Changes to a sketch, each of which gives a new one.
import { type Cell, columnOf, rowOf } from '../../snakes/rules/grid';
import { cellsWith, EXIT, FLOOR, HEAD, PORTALS, rowsOf, TAIL, WALL } from '../rules/board';
import { MAX_COLUMNS, MAX_ROWS, MIN_SIDE, type Sketch } from '../rules/text';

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

/** What can stand only once moves to the cell, as does one of a full pair of portals. */
export function paint(sketch: Sketch, cell: Cell, glyph: string): Sketch {
  if (sketch.cells[cell] === glyph) return sketch;
  const others = cellsWith(sketch, glyph);
  const displaced =
    glyph === HEAD
      ? cellsWith(sketch, HEAD + TAIL)
      : (TAIL + EXIT).includes(glyph)
        ? others
        : PORTALS.includes(glyph)
          ? nearestFirst(sketch, cell, others).slice(0, -1)
          : [];
  const cells = sketch.cells.map((old, at) => (displaced.includes(at) ? FLOOR : old));
  return { ...sketch, cells: cells.with(cell, glyph) };
}

function nearestFirst(sketch: Sketch, cell: Cell, cells: readonly Cell[]): Cell[] {
  const far = (other: Cell): number => lineOf(sketch, cell, other).length;
  return cells.toSorted((a, b) => far(a) - far(b));
}

/** The cells after `from` up to `to`, so that a quick finger leaves no holes. */
export function lineOf({ columns }: Sketch, from: Cell, to: Cell): Cell[] {
  const across = columnOf(columns, to) - columnOf(columns, from);
  const down = rowOf(columns, to) - rowOf(columns, from);
  const length = Math.max(Math.abs(across), Math.abs(down));
  return Array.from({ length }, (_, at) => {
    const share = (at + 1) / length;
    return from + Math.round(down * share) * columns + Math.round(across * share);
  });
}

/** A line comes or goes just inside the far edge, which so keeps its wall. */
function stretch<Item>(
  items: readonly Item[],
  by: 1 | -1,
  between: (a: Item, b: Item) => Item,
): Item[] {
  if (by < 0) return items.toSpliced(-2, 1);
  return items.toSpliced(-1, 0, between(items.at(-2)!, items.at(-1)!));
}

const wallBetween = (a: string, b: string): string => (a === WALL && b === WALL ? WALL : FLOOR);

/** Past the limits it stays as it is. */
export function resize(sketch: Sketch, side: 'columns' | 'rows', by: 1 | -1): Sketch {
  const { columns, cells } = sketch;
  const [size, most] = side === 'columns' ? [columns, MAX_COLUMNS] : [rowsOf(sketch), MAX_ROWS];
  if (size + by < MIN_SIDE || size + by > most) return sketch;
  const before = Array.from({ length: rowsOf(sketch) }, (_, row) =>
    cells.slice(row * columns, (row + 1) * columns),
  );
  const rows =
    side === 'columns'
      ? before.map((row) => stretch(row, by, wallBetween))
      : stretch(before, by, (a, b) => a.map((glyph, at) => wallBetween(glyph, b[at]!)));
  return { ...sketch, columns: rows[0]!.length, cells: rows.flat() };
}
