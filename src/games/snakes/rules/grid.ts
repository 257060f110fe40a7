import { type Direction, DOWN, LEFT, RIGHT, UP } from '../../../core/direction';

export * from '../../../core/direction';

/** The extent of a board, with its walls. */
export interface Grid {
  readonly columns: number;
  readonly rows: number;
}

/** A cell of a board, counted row by row from the top left. */
export type Cell = number;

/** For each direction, the columns and the rows that one step goes. */
export const VECTORS = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

export const areaOf = ({ columns, rows }: Grid): number => columns * rows;

/** The mean of a board's sides. Across the edges of an empty board, no cell is farther from another. */
export const spanOf = ({ columns, rows }: Grid): number => (columns + rows) / 2;

/** Makes a thing once for each extent of board. The key is a number, since searches ask very often. */
export function perGrid<Thing>(make: (grid: Grid) => Thing): (grid: Grid) => Thing {
  const made = new Map<number, Thing>();
  return (grid) => {
    const key = (grid.columns << 16) | grid.rows;
    if (!made.has(key)) made.set(key, make(grid));
    return made.get(key)!;
  };
}

export const rowOf = (columns: number, cell: Cell): number => Math.floor(cell / columns);
export const columnOf = (columns: number, cell: Cell): number => cell % columns;

/** The next cell in a direction, on a board that is known by its columns and its number of cells. */
export function neighbourIn(columns: number, area: number, cell: Cell, direction: Direction): Cell {
  if (direction === UP) return (cell + area - columns) % area;
  if (direction === DOWN) return (cell + columns) % area;
  const column = columnOf(columns, cell);
  return cell - column + ((column + (direction === RIGHT ? 1 : columns - 1)) % columns);
}

/** The next cell in a direction. Edges wrap; where there are walls, no snake gets that far. */
export const neighbour = ({ columns, rows }: Grid, cell: Cell, direction: Direction): Cell =>
  neighbourIn(columns, columns * rows, cell, direction);

/** The direction from a cell to one of its neighbours. */
export function directionTo(grid: Grid, from: Cell, to: Cell): Direction {
  let direction = UP;
  while (direction < LEFT && neighbour(grid, from, direction) !== to) direction++;
  return direction;
}

/** The rows plus the columns between two cells, without crossing an edge. */
export const distance = (columns: number, from: Cell, to: Cell): number =>
  Math.abs(rowOf(columns, from) - rowOf(columns, to)) +
  Math.abs(columnOf(columns, from) - columnOf(columns, to));

export function isEdge({ columns, rows }: Grid, cell: Cell): boolean {
  const row = rowOf(columns, cell);
  const column = columnOf(columns, cell);
  return row === 0 || column === 0 || row === rows - 1 || column === columns - 1;
}

/** For each cell of the board, 1 if it is in one of the lists. */
export function maskOf(grid: Grid, ...lists: (readonly Cell[])[]): Uint8Array {
  const mask = new Uint8Array(areaOf(grid));
  for (const cells of lists) for (const cell of cells) mask[cell] = 1;
  return mask;
}

/** Every cell of the board that is in none of the `taken` lists, in order. */
export function cellsOutside(grid: Grid, ...taken: (readonly Cell[])[]): Cell[] {
  const isTaken = maskOf(grid, ...taken);
  const free: Cell[] = [];
  for (let cell = 0; cell < isTaken.length; cell++) if (!isTaken[cell]) free.push(cell);
  return free;
}
