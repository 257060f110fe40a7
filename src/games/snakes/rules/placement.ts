import { between, pick, type Random } from '../../../core/random';
import type { Arena, Food } from './arena';
import { areaOf, type Cell, cellsOutside, columnOf, type Grid, maskOf, rowOf } from './grid';

/** New food keeps more than this many spaces away from every snake. */
const FOOD_CLEARANCE = 2;
const ROCK_SHARE = 0.03;

/**
 * The squared distance from `cell` to the closest cell marked in `isLink`, the short way round the
 * wrapping edges. Links more than `reach` rows or columns away are not looked for.
 */
export function squaredDistanceToClosestLink(
  grid: Grid,
  cell: Cell,
  isLink: Uint8Array,
  reach = Math.max(grid.columns, grid.rows) / 2,
): number {
  const { columns, rows } = grid;
  const row = rowOf(columns, cell) + rows;
  const column = columnOf(columns, cell) + columns;
  let closest = Infinity;
  for (let down = -reach; down <= reach; down++) {
    for (let across = -reach; across <= reach; across++) {
      const other = ((row + down) % rows) * columns + ((column + across) % columns);
      if (isLink[other]) closest = Math.min(closest, down * down + across * across);
    }
  }
  return closest;
}

/** Food clear of the snakes, or else as far from them as can be; null on a full board. */
export function placeFood({ grid, snakes, rocks }: Arena, random: Random): [Food | null, Random] {
  const bodies = snakes.map(({ links }) => links);
  const isLink = maskOf(grid, ...bodies);
  const empty = cellsOutside(grid, rocks, ...bodies);
  // All cells that are clear count as equally far, so the farthest are the ones to choose from.
  const distances = empty.map((cell) =>
    Math.min(
      squaredDistanceToClosestLink(grid, cell, isLink, FOOD_CLEARANCE),
      FOOD_CLEARANCE ** 2 + 1,
    ),
  );
  const farthest = Math.max(...distances);
  const [cell, next] = pick(
    random,
    empty.filter((_, index) => distances[index] === farthest),
  );
  const [digit, last] = between(next, 3, 8);
  return [cell === undefined ? null : { cell, digit }, last];
}

/** The cell that `cell` becomes when the board is turned half a circle. */
export const halfTurn = (grid: Grid, cell: Cell): Cell => areaOf(grid) - 1 - cell;

function touch({ columns, rows }: Grid, a: Cell, b: Cell): boolean {
  const near = (gap: number, side: number): boolean =>
    Math.abs(gap) <= 1 || Math.abs(gap) === side - 1;
  return (
    near(rowOf(columns, a) - rowOf(columns, b), rows) &&
    near(columnOf(columns, a) - columnOf(columns, b), columns)
  );
}

/** Rocks that touch no other and lie on no snake's row. For two snakes they come in fair pairs. */
export function placeRocks({ grid, snakes }: Arena, random: Random): [Cell[], Random] {
  const paired = snakes.length === 2;
  const startRows = snakes.map(({ links }) => rowOf(grid.columns, links[0]!));
  let open = cellsOutside(grid).filter(
    (cell) =>
      !startRows.includes(rowOf(grid.columns, cell)) &&
      !(paired && touch(grid, cell, halfTurn(grid, cell))),
  );
  const rocks: Cell[] = [];
  while (rocks.length < Math.round(areaOf(grid) * ROCK_SHARE)) {
    const [rock, next] = pick(random, open);
    const added = paired ? [rock!, halfTurn(grid, rock!)] : [rock!];
    rocks.push(...added);
    open = open.filter((cell) => !added.some((other) => touch(grid, cell, other)));
    random = next;
  }
  return [rocks, random];
}
