import type { Arena } from '../../src/games/snake/arena';
import { DIRECTIONS, directionTo, isEdge, neighbour } from '../../src/games/snake/grid';

/** A snake through `[row, column]` cells, head first, heading away from its second link. */
export function snakeThrough(size: number, ...cells: [number, number][]) {
  const links = cells.map(([row, column]) => row * size + column);
  return { links, heading: directionTo(size, links[1]!, links[0]!) };
}

export const spot = (size: number, cell: number) => [Math.floor(cell / size), cell % size];

export function isConnectedLine(size: number, links: readonly number[]) {
  const touches = (cell: number, index: number) =>
    DIRECTIONS.some((way) => neighbour(size, cell, way) === links[index]);
  return new Set(links).size === links.length && links.slice(1).every(touches);
}

/** A safe turn towards the food, so that random play gets to eat. */
export function greedy({ size, walled, snakes, food }: Arena, seat = 0) {
  const [foodRow, foodColumn] = spot(size, food!.cell);
  const cost = (way: number) => {
    const cell = neighbour(size, snakes[seat]!.links[0]!, way);
    const [row, column] = spot(size, cell);
    const deadly =
      (walled && isEdge(size, cell)) || snakes.some(({ links }) => links.includes(cell));
    return deadly ? 999 : Math.abs(row! - foodRow!) + Math.abs(column! - foodColumn!);
  };
  return DIRECTIONS.toSorted((a, b) => cost(a) - cost(b))[0]!;
}
