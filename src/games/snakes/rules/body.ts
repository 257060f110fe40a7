import type { Move } from '../../../core/game';
import {
  type Cell,
  type Direction,
  directionTo,
  type Grid,
  LEFT,
  neighbour,
  opposite,
} from './grid';

export interface Snake {
  /** Head first, and at least two. */
  readonly links: readonly Cell[];
  readonly heading: Direction;
  /** Links that it has eaten and has yet to grow. */
  readonly owed: number;
  /** Whether a rock has stopped it. */
  readonly standing: boolean;
}

const QUEUE_LENGTH = 3;

export function newSnake(grid: Grid, head: Cell, heading: Direction): Snake {
  return {
    links: [head, neighbour(grid, head, opposite(heading))],
    heading,
    owed: 0,
    standing: false,
  };
}

export const centredSnake = (grid: Grid): Snake =>
  newSnake(grid, (grid.rows / 2) * grid.columns + grid.columns / 2, LEFT);

export const headOf = (snake: Snake): Cell => snake.links[0]!;

/** The way into its own second link, which after a bump need not be opposite its heading. */
export const wayBack = (grid: Grid, snake: Snake): Direction =>
  directionTo(grid, headOf(snake), snake.links[1]!);

function canTurn(grid: Grid, snake: Snake, turn: Direction): boolean {
  return turn !== wayBack(grid, snake) && (snake.standing || turn !== snake.heading);
}

/** Whether a turn may join the queue: each is judged against the one before it. */
export function admitsTurn(
  grid: Grid,
  snake: Snake,
  queued: readonly Direction[],
  turn: Direction,
): boolean {
  return queued.length === 0 ? canTurn(grid, snake, turn) : joinsQueue(snake, queued, turn);
}

/** As `admitsTurn`, for a snake that no rock has stopped. */
export function joinsQueue(snake: Snake, queued: readonly Direction[], turn: Direction): boolean {
  const before = queued.at(-1) ?? snake.heading;
  return queued.length < QUEUE_LENGTH && turn !== before && turn !== opposite(before);
}

/** The snake after a turn, or as it was if the turn is not allowed. */
export function steer(grid: Grid, snake: Snake, turn: Move | null = null): Snake {
  return turn !== null && canTurn(grid, snake, turn) ? { ...snake, heading: turn } : snake;
}

/** The links after the head has entered `cell`. The tail stays put if the snake `grows`. */
export function slither(links: readonly Cell[], cell: Cell, grows: boolean): Cell[] {
  const moved = [cell].concat(links);
  if (!grows) moved.pop();
  return moved;
}

/** The snake after a step into `cell`: it pays one link of what it owes, and then owes the meal. */
export const crawl = ({ links, heading, owed }: Snake, cell: Cell, meal: number): Snake => ({
  links: slither(links, cell, owed > 0),
  heading,
  owed: Math.max(0, owed - 1) + meal,
  standing: false,
});

/** Whether the head of `links` lies on one of its own links. */
export const bitesItself = (links: readonly Cell[]): boolean => links.includes(links[0]!, 1);
