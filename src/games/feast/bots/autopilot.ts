// The snake lies on a closed tour without a gap, so no amount of growth can trap it before it has
// filled that tour. It makes for the food whenever the tour can be rewired to go that way.
import { pick, type Random } from '../../../core/random';
import type { Arena } from '../../snakes/rules/arena';
import { headOf, type Snake } from '../../snakes/rules/body';
import {
  areaOf,
  type Cell,
  cellsOutside,
  columnOf,
  DIRECTIONS,
  directionTo,
  type Grid,
  maskOf,
  neighbour,
  rowOf,
} from '../../snakes/rules/grid';
import type { Bot } from '../../../core/bot';
import { divert, firstTour, type Tour, OFF, toggle } from './tour';

interface Memory {
  /** Null before the first step. */
  readonly tour: Tour | null;
  readonly random: Random;
  /** Steps since the last meal. */
  readonly hunger: number;
  /** Whether it has left the tour for good, because the food could not be brought onto it. */
  readonly dashing: boolean;
}

/** Hunger, in board areas, at which it stops diverting, so that one lap must bring the food. */
const DIVERTS_UNTIL = 0.5;
/** Hunger, in board areas, that only food off the tour can cause. */
const DASHES_FROM = 2;
const FAR = 0x7fff;

/** For each cell, the steps to `food` that avoid the cells marked in `taken`, or `FAR`. */
function distancesTo(grid: Grid, food: Cell, taken: Uint8Array): Int16Array {
  const distances = new Int16Array(areaOf(grid)).fill(FAR);
  distances[food] = 0;
  const queue = [food];
  for (const cell of queue) {
    for (const direction of DIRECTIONS) {
      const other = neighbour(grid, cell, direction);
      if (taken[other] || distances[other] !== FAR) continue;
      distances[other] = distances[cell]! + 1;
      queue.push(other);
    }
  }
  return distances;
}

/** The cells that the head can enter, safely or not, with straight ahead first. */
function exits({ grid, rocks }: Arena, snake: Snake): Cell[] {
  return [0, 1, 3]
    .map((turns) => neighbour(grid, headOf(snake), (snake.heading + turns) % 4))
    .filter((cell) => !rocks.includes(cell));
}

/**
 * Tries to bring the food onto the tour, and one more of the cells that rocks have kept off it. A
 * tour has as many light as dark squares of a chessboard, so with each a cell of the other colour
 * must come, or one of its own colour must go. Which pairs fit is found by trial.
 */
function widen(arena: Arena, snake: Snake, food: Cell, tour: Tour, random: Random): [Tour, Random] {
  const { grid, rocks } = arena;
  const colourOf = (cell: Cell): number =>
    (rowOf(grid.columns, cell) + columnOf(grid.columns, cell)) % 2;
  const free = cellsOutside(grid, rocks, snake.links);
  const isOff = (cell: Cell): boolean => tour[cell] === OFF;
  const anyFree = (fits: (cell: Cell) => boolean): Cell | undefined => {
    const [cell, next] = pick(random, free.filter(fits));
    random = next;
    return cell;
  };
  const takeIn = (cell: Cell, fits: (partner: Cell) => boolean): void => {
    if (!isOff(cell)) return;
    const partner = anyFree(fits);
    if (partner !== undefined) tour = toggle(grid, tour, snake.links, [cell, partner]) ?? tour;
  };

  for (const cell of [food, anyFree(isOff) ?? food]) {
    const around = DIRECTIONS.map((direction) => neighbour(grid, cell, direction));
    takeIn(cell, (partner) => isOff(partner) && around.includes(partner));
    takeIn(cell, (partner) => isOff(partner) && colourOf(partner) !== colourOf(cell));
  }
  takeIn(food, (partner) => !isOff(partner) && colourOf(partner) === colourOf(food));
  return [tour, random];
}

/** The tour, rewired if possible so that its next step is the best one towards the food. */
function towards(arena: Arena, snake: Snake, food: Cell, tour: Tour): Tour {
  const taken = maskOf(arena.grid, snake.links);
  for (let cell = 0; cell < tour.length; cell++) if (tour[cell] === OFF) taken[cell] = 1;
  const distances = distancesTo(arena.grid, food, taken);
  const planned = tour[headOf(snake)]!;
  const better = exits(arena, snake)
    .filter((cell) => tour[cell] !== OFF && distances[cell]! < distances[planned]!)
    .sort((a, b) => distances[a]! - distances[b]!);
  for (const target of better) {
    const diverted = divert(arena.grid, tour, snake.links, target);
    if (diverted) return diverted;
  }
  return tour;
}

/** The shortest way to the food, come what may. With no way, it ends the run rather than circle. */
function dash(arena: Arena, snake: Snake, food: Cell): Cell {
  const distances = distancesTo(arena.grid, food, maskOf(arena.grid, arena.rocks, snake.links));
  const cells = exits(arena, snake).sort((a, b) => distances[a]! - distances[b]!);
  const best = cells[0]!;
  if (distances[best] !== FAR) return best;
  return cells.find((cell) => snake.links.slice(0, -1).includes(cell)) ?? best;
}

/** Plays Feast from the first step of a run: it cannot take over a snake that has grown. */
export const feastAutopilot: Bot<Arena, Memory> = {
  start: (seed) => ({ tour: null, random: seed, hunger: 0, dashing: false }),

  decide(arena, seat, memory) {
    if (!arena.food) return [null, memory];
    const { grid, rocks } = arena;
    const snake = arena.snakes[seat]!;
    const food = arena.food.cell;
    const dashing = memory.dashing || memory.hunger >= DASHES_FROM * areaOf(grid);

    let { random } = memory;
    let tour = memory.tour ?? firstTour(grid, snake.links, rocks);
    if (!dashing) {
      if (rocks.length > 0) [tour, random] = widen(arena, snake, food, tour, random);
      if (memory.hunger < DIVERTS_UNTIL * areaOf(grid)) tour = towards(arena, snake, food, tour);
    }

    const target = dashing ? dash(arena, snake, food) : tour[headOf(snake)]!;
    const direction = directionTo(grid, headOf(snake), target);
    const hunger = target === food ? 0 : memory.hunger + 1;
    return [direction === snake.heading ? null : direction, { tour, random, hunger, dashing }];
  },
};
