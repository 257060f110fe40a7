import {
  areaOf,
  type Cell,
  cellsOutside,
  columnOf,
  DOWN,
  type Grid,
  isEdge,
  LEFT,
  neighbour,
  perGrid,
  RIGHT,
  rowOf,
  UP,
} from '../../snakes/rules/grid';

/** A way out of a cell: twice the cell, plus `STAY` or `CROSS`. */
export type Exit = number;
/** The exit that stays in its 2 x 2 block, and so moves on to another junction. */
export const STAY = 0;
/** The exit that crosses into another block, and so stays at its junction. */
export const CROSS = 1;
export const NONE = -1;

export const exitOf = (cell: Cell, kind: number): Exit => 2 * cell + kind;
export const sourceOf = (exit: Exit): Cell => exit >> 1;
export const kindOf = (exit: Exit): number => exit & 1;

/** The junction that all cells along the wall share. */
export const RIM = 0;

/**
 * One-way traffic round each 2 x 2 block (the idea is from twanvl/snake). Each cell lies
 * in two zones: its block, and its junction, which is the four cells where block corners meet.
 *
 * The rule of return: a body may come back into a zone only by the street on which it last left it.
 * A body that keeps this rule is part of a Hamiltonian cycle, and so cannot be trapped.
 *
 * The tables are indexed by exit.
 */
export interface Streets {
  readonly grid: Grid;
  /** The cells inside the walls. */
  readonly floor: readonly Cell[];
  /** The cell that the exit leads to, or `NONE` for the wall. */
  readonly target: Int16Array;
  /** The zone that the exit leaves: a junction for `STAY`, a block for `CROSS`. */
  readonly zone: Int16Array;
  /** The zone that it enters, or `NONE` if it runs along the rim. */
  readonly entered: Int16Array;
  /** The cell in the entered zone that starts the opposite lane of the same street. */
  readonly oncoming: Int16Array;
}

function layOut(grid: Grid): Streets {
  const { columns, rows } = grid;
  // The traffic must run to the left in the middle row, since a new snake does.
  const isClockwise = (rows / 2) % 2 === 0;
  const table = (): Int16Array => new Int16Array(2 * areaOf(grid)).fill(NONE);
  const target = table();
  const zone = table();
  const entered = table();
  const oncoming = table();
  const floor = cellsOutside(grid).filter((cell) => !isEdge(grid, cell));

  for (const cell of floor) {
    const row = rowOf(columns, cell);
    const column = columnOf(columns, cell);
    const isTop = row % 2;
    const isLeft = column % 2;
    const along = neighbour(grid, cell, Boolean(isTop) === isClockwise ? RIGHT : LEFT);
    const upright = neighbour(grid, cell, Boolean(isLeft) === isClockwise ? UP : DOWN);
    const [stay, cross] = (isTop === isLeft) === isClockwise ? [along, upright] : [upright, along];
    target[exitOf(cell, STAY)] = stay;
    target[exitOf(cell, CROSS)] = isEdge(grid, cross) ? NONE : cross;

    // A zone is numbered by its top left cell.
    const isOnRim = Math.min(row, column) === 1 || row === rows - 2 || column === columns - 2;
    zone[exitOf(cell, STAY)] = isOnRim ? RIM : cell - isTop * columns - isLeft;
    zone[exitOf(cell, CROSS)] = cell - (1 - isTop) * columns - (1 - isLeft);
  }

  for (const cell of floor) {
    const stay = target[exitOf(cell, STAY)]!;
    const cross = target[exitOf(cell, CROSS)]!;
    if (cross === NONE) continue;
    for (const kind of [STAY, CROSS]) {
      const exit = exitOf(cell, kind);
      entered[exit] = zone[exitOf(target[exit]!, kind)]!;
      oncoming[exit] = stay + cross - cell;
    }
  }
  return { grid, floor, target, zone, entered, oncoming };
}

export const streetsOf = perGrid(layOut);
