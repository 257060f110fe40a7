import { type Direction, DOWN, LEFT, RIGHT, UP } from '../../../core/direction';

export * from '../../../core/direction';

/** A cell of a board that is `size` wide, counted row by row from the top left. */
export type Cell = number;

export const rowOf = (size: number, cell: Cell): number => Math.floor(cell / size);
export const columnOf = (size: number, cell: Cell): number => cell % size;

/** The next cell in a direction. Edges wrap; where there are walls, no snake gets that far. */
export function neighbour(
  size: number,
  cell: Cell,
  direction: Direction,
  area = size * size,
): Cell {
  if (direction === UP) return (cell + area - size) % area;
  if (direction === DOWN) return (cell + size) % area;
  const column = columnOf(size, cell);
  return cell - column + ((column + (direction === RIGHT ? 1 : size - 1)) % size);
}

/** The direction from a cell to one of its neighbours. */
export function directionTo(size: number, from: Cell, to: Cell): Direction {
  let direction = UP;
  while (direction < LEFT && neighbour(size, from, direction) !== to) direction++;
  return direction;
}

/** The rows plus the columns between two cells, without crossing an edge. */
export const distance = (size: number, from: Cell, to: Cell): number =>
  Math.abs(rowOf(size, from) - rowOf(size, to)) +
  Math.abs(columnOf(size, from) - columnOf(size, to));

export function isEdge(size: number, cell: Cell): boolean {
  const row = rowOf(size, cell);
  const column = columnOf(size, cell);
  return row === 0 || column === 0 || row === size - 1 || column === size - 1;
}

/** For each cell of the board, 1 if it is in one of the lists. */
export function maskOf(size: number, ...lists: (readonly Cell[])[]): Uint8Array {
  const mask = new Uint8Array(size * size);
  for (const cells of lists) for (const cell of cells) mask[cell] = 1;
  return mask;
}

/** Every cell of the board that is in none of the `taken` lists, in order. */
export function cellsOutside(size: number, ...taken: (readonly Cell[])[]): Cell[] {
  const isTaken = maskOf(size, ...taken);
  const free: Cell[] = [];
  for (let cell = 0; cell < isTaken.length; cell++) if (!isTaken[cell]) free.push(cell);
  return free;
}
