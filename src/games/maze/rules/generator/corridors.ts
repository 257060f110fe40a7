// Draws symmetric corridors without dead ends: a grid of lanes, of which some stretches are walled up.
import { type Cell, columnOf, DIRECTIONS, rowOf } from '../../../snakes/rules/grid';
import { adjacent } from '../../../snakes/rules/board';
import { type Board, cellsWith, FLOOR, WALL } from '../../../snakes/rules/glyphs';
import { type Dice, oneOf, shuffled } from './dice';
import type { Kind } from './kinds';

export interface Corridors extends Board {
  /** The cells that the symmetry makes of a cell, with that cell first. */
  readonly imagesOf: (cell: Cell) => Cell[];
}

/** For each length of a side, the ways to lay lanes across it. Uneven ones make loops of other lengths. */
// prettier-ignore
const LANES: Readonly<Record<number, readonly (readonly number[])[]>> = {
  9: [[1, 3, 5, 7], [1, 3, 5, 7], [1, 3, 5, 7], [1, 4, 7]],
  11: [[1, 3, 5, 7, 9], [1, 3, 5, 7, 9], [1, 4, 6, 9], [1, 3, 7, 9]],
  13: [[1, 3, 5, 7, 9, 11], [1, 3, 5, 7, 9, 11], [1, 4, 6, 8, 11], [1, 3, 6, 9, 11]],
};

// A map of the board onto itself is a sum of these. SWAP exchanges rows and columns.
const MIRROR = 1;
const FLIP = 2;
const SWAP = 4;
const HALF_TURN = MIRROR + FLIP;
const SYMMETRIES = [[MIRROR], [FLIP], [HALF_TURN], [MIRROR, FLIP, HALF_TURN]];
const SQUARE_SYMMETRIES = [
  [SWAP + MIRROR, HALF_TURN, SWAP + FLIP],
  [SWAP, HALF_TURN, SWAP + HALF_TURN],
];

/** The share of the lanes' cells to wall up, in percent. */
const [LEAST_WALLED, MOST_WALLED] = [6, 20];
/** With fewer loops there is little to choose. */
const LEAST_LOOPS = 4;

function imageOf({ columns, rows }: Kind, cell: Cell, map: number): Cell {
  const y = rowOf(columns, cell);
  const x = columnOf(columns, cell);
  const [row, column] = map & SWAP ? [x, y] : [y, x];
  return (
    (map & FLIP ? rows - 1 - row : row) * columns + (map & MIRROR ? columns - 1 - column : column)
  );
}

export const floorBeside = (board: Board, cell: Cell): Cell[] =>
  DIRECTIONS.map((way) => adjacent(board, cell, way)).filter((one) => board.cells[one] === FLOOR);

/** The board with walls at those cells, and in all the dead ends that they make. */
function walledUp(board: Board, places: readonly Cell[]): Board {
  const cells = [...board.cells];
  const walled = { columns: board.columns, cells };
  const walls = [...places];
  for (const wall of walls) {
    cells[wall] = WALL;
    walls.push(...floorBeside(walled, wall).filter((one) => floorBeside(walled, one).length < 2));
  }
  return walled;
}

/** Whether the floor is in one piece, has enough loops and reaches all four sides. */
function isRoomy(board: Board, { columns, rows }: Kind): boolean {
  const floor = cellsWith(board, FLOOR);
  const reached = new Set(floor.slice(0, 1));
  let ends = 0;
  for (const cell of reached) {
    for (const next of floorBeside(board, cell)) {
      reached.add(next);
      ends++;
    }
  }
  const spans = (at: (size: number, cell: Cell) => number, side: number): boolean =>
    [1, side - 2].every((lane) => floor.some((cell) => at(columns, cell) === lane));
  return (
    reached.size === floor.length &&
    ends / 2 - floor.length + 1 >= LEAST_LOOPS &&
    spans(rowOf, rows) &&
    spans(columnOf, columns)
  );
}

export const isInside = ({ columns, cells }: Board, cell: Cell): boolean =>
  cell > columns && cell < cells.length - columns && (cell + 1) % columns > 1;

export function drawCorridors(dice: Dice, kind: Kind): Corridors {
  const { columns, rows } = kind;
  const maps = oneOf(dice, [...SYMMETRIES, ...(columns === rows ? SQUARE_SYMMETRIES : [])])!;
  const imagesOf = (cell: Cell): Cell[] => [
    ...new Set([cell, ...maps.map((map) => imageOf(kind, cell, map))]),
  ];
  const across = oneOf(dice, LANES[rows]!)!;
  const down = maps.some((map) => map & SWAP) ? across : oneOf(dice, LANES[columns]!)!;
  const lanesAt = (cell: Cell): number =>
    Number(across.includes(rowOf(columns, cell))) + Number(down.includes(columnOf(columns, cell)));

  const solid = { columns, cells: Array<string>(columns * rows).fill(WALL) };
  let board: Board = {
    columns,
    cells: solid.cells.map((_, cell) => (isInside(solid, cell) && lanesAt(cell) ? FLOOR : WALL)),
  };
  const lanes = cellsWith(board, FLOOR);
  const share = LEAST_WALLED + dice(MOST_WALLED - LEAST_WALLED + 1);
  for (const cell of shuffled(dice, lanes)) {
    if (lanesAt(cell) > 1 || board.cells[cell] === WALL) continue;
    const walled = walledUp(board, imagesOf(cell));
    if (!isRoomy(walled, kind)) continue;
    board = walled;
    if (cellsWith(board, FLOOR).length * 100 <= lanes.length * (100 - share)) break;
  }
  return { ...board, imagesOf };
}
