import { between, pick, type Random } from '../../../core/random';
import type { Arena, Food } from './arena';
import { type Cell, cellsOutside, columnOf, maskOf, rowOf } from './grid';

/** New food keeps more than this many spaces away from every snake. */
const FOOD_CLEARANCE = 2;
const ROCK_SHARE = 0.03;

/**
 * The squared distance from `cell` to the closest cell marked in `isLink`, the short way round the
 * wrapping edges. Links more than `reach` rows or columns away are not looked for.
 */
export function squaredDistanceToClosestLink(
  size: number,
  cell: Cell,
  isLink: Uint8Array,
  reach = size / 2,
): number {
  const row = rowOf(size, cell) + size;
  const column = columnOf(size, cell) + size;
  let closest = Infinity;
  for (let down = -reach; down <= reach; down++) {
    for (let across = -reach; across <= reach; across++) {
      const other = ((row + down) % size) * size + ((column + across) % size);
      if (isLink[other]) closest = Math.min(closest, down * down + across * across);
    }
  }
  return closest;
}

/** Food clear of the snakes, or else as far from them as can be; null on a full board. */
export function placeFood({ size, snakes, rocks }: Arena, random: Random): [Food | null, Random] {
  const bodies = snakes.map(({ links }) => links);
  const isLink = maskOf(size, ...bodies);
  const empty = cellsOutside(size, rocks, ...bodies);
  // All cells that are clear count as equally far, so the farthest are the ones to choose from.
  const distances = empty.map((cell) =>
    Math.min(
      squaredDistanceToClosestLink(size, cell, isLink, FOOD_CLEARANCE),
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
export const halfTurn = (size: number, cell: Cell): Cell => size * size - 1 - cell;

function touch(size: number, a: Cell, b: Cell): boolean {
  const near = (gap: number): boolean => Math.abs(gap) <= 1 || Math.abs(gap) === size - 1;
  return near(rowOf(size, a) - rowOf(size, b)) && near(columnOf(size, a) - columnOf(size, b));
}

/** Rocks that touch no other and lie on no snake's row. For two snakes they come in fair pairs. */
export function placeRocks({ size, snakes }: Arena, random: Random): [Cell[], Random] {
  const paired = snakes.length === 2;
  const startRows = snakes.map(({ links }) => rowOf(size, links[0]!));
  let open = cellsOutside(size).filter(
    (cell) =>
      !startRows.includes(rowOf(size, cell)) &&
      !(paired && touch(size, cell, halfTurn(size, cell))),
  );
  const rocks: Cell[] = [];
  while (rocks.length < Math.round(size * size * ROCK_SHARE)) {
    const [rock, next] = pick(random, open);
    const added = paired ? [rock!, halfTurn(size, rock!)] : [rock!];
    rocks.push(...added);
    open = open.filter((cell) => !added.some((other) => touch(size, cell, other)));
    random = next;
  }
  return [rocks, random];
}
