import type { Arena } from '../../src/games/snakes/rules/arena';
import {
  DIRECTIONS,
  directionTo,
  type Grid,
  isEdge,
  neighbour,
} from '../../src/games/snakes/rules/grid';

/** A snake through `[row, column]` cells, head first, heading away from its second link. */
export function snakeThrough(grid: Grid, ...cells: [number, number][]) {
  const links = cells.map(([row, column]) => row * grid.columns + column);
  return { links, heading: directionTo(grid, links[1]!, links[0]!), owed: 0, standing: false };
}

export const square = (side: number): Grid => ({ columns: side, rows: side });

export const spot = ({ columns }: Grid, cell: number) => [
  Math.floor(cell / columns),
  cell % columns,
];

export function isConnectedLine(grid: Grid, links: readonly number[]) {
  const touches = (cell: number, index: number) =>
    DIRECTIONS.some((way) => neighbour(grid, cell, way) === links[index]);
  return new Set(links).size === links.length && links.slice(1).every(touches);
}

/** A safe turn towards the food, so that random play gets to eat. */
export function greedy({ grid, walled, snakes, food, rocks }: Arena, seat = 0) {
  const [foodRow, foodColumn] = spot(grid, food!.cell);
  const cost = (way: number) => {
    const cell = neighbour(grid, snakes[seat]!.links[0]!, way);
    const [row, column] = spot(grid, cell);
    const deadly =
      rocks.includes(cell) ||
      (walled && isEdge(grid, cell)) ||
      snakes.some(({ links }) => links.includes(cell));
    return deadly ? 999 : Math.abs(row! - foodRow!) + Math.abs(column! - foodColumn!);
  };
  return DIRECTIONS.toSorted((a, b) => cost(a) - cost(b))[0]!;
}

/** The short way round the wrapping edges. */
export function squaredDistance(grid: Grid, a: number, b: number) {
  const gaps = spot(grid, a).map((value, axis) => Math.abs(value - spot(grid, b)[axis]!));
  const sides = [grid.rows, grid.columns];
  return gaps.reduce((sum, gap, axis) => sum + Math.min(gap, sides[axis]! - gap) ** 2, 0);
}

/** Rocks that touch another, or lie on a snake's row or under the food. */
export function rockFaults({ grid, rocks, snakes, food }: Arena) {
  return rocks.filter(
    (rock, index) =>
      rock === food!.cell ||
      rocks.slice(0, index).some((other) => squaredDistance(grid, rock, other) <= 2) ||
      snakes.some(({ links }) => spot(grid, links[0]!)[0] === spot(grid, rock)[0]),
  );
}
