import type { Arena } from '../../src/games/snakes/rules/arena';
import { DIRECTIONS, directionTo, isEdge, neighbour } from '../../src/games/snakes/rules/grid';

/** A snake through `[row, column]` cells, head first, heading away from its second link. */
export function snakeThrough(size: number, ...cells: [number, number][]) {
  const links = cells.map(([row, column]) => row * size + column);
  return { links, heading: directionTo(size, links[1]!, links[0]!), owed: 0, standing: false };
}

export const spot = (size: number, cell: number) => [Math.floor(cell / size), cell % size];

export function isConnectedLine(size: number, links: readonly number[]) {
  const touches = (cell: number, index: number) =>
    DIRECTIONS.some((way) => neighbour(size, cell, way) === links[index]);
  return new Set(links).size === links.length && links.slice(1).every(touches);
}

/** A safe turn towards the food, so that random play gets to eat. */
export function greedy({ size, walled, snakes, food, rocks }: Arena, seat = 0) {
  const [foodRow, foodColumn] = spot(size, food!.cell);
  const cost = (way: number) => {
    const cell = neighbour(size, snakes[seat]!.links[0]!, way);
    const [row, column] = spot(size, cell);
    const deadly =
      rocks.includes(cell) ||
      (walled && isEdge(size, cell)) ||
      snakes.some(({ links }) => links.includes(cell));
    return deadly ? 999 : Math.abs(row! - foodRow!) + Math.abs(column! - foodColumn!);
  };
  return DIRECTIONS.toSorted((a, b) => cost(a) - cost(b))[0]!;
}

/** The short way round the wrapping edges. */
export function squaredDistance(size: number, a: number, b: number) {
  const gaps = spot(size, a).map((value, axis) => Math.abs(value - spot(size, b)[axis]!));
  return gaps.reduce((sum, gap) => sum + Math.min(gap, size - gap) ** 2, 0);
}

/** Rocks that touch another, or lie on a snake's row or under the food. */
export function rockFaults({ size, rocks, snakes, food }: Arena) {
  return rocks.filter(
    (rock, index) =>
      rock === food!.cell ||
      rocks.slice(0, index).some((other) => squaredDistance(size, rock, other) <= 2) ||
      snakes.some(({ links }) => spot(size, links[0]!)[0] === spot(size, rock)[0]),
  );
}
