import type { Move, Seat } from '../../../core/game';
import type { Arena } from '../../snakes/rules/arena';
import { type Snake, wayBack } from '../../snakes/rules/body';
import {
  type Cell,
  columnOf,
  type Direction,
  DIRECTIONS,
  type Grid,
  rowOf,
} from '../../snakes/rules/grid';
import { type Attempt, attempt } from '../../snakes/rules/open-field';

/** The three steps that a snake can try. Straight on comes first, so that it wins ties. */
export function attemptsOf(arena: Arena, seat: Seat): Attempt[] {
  const snake = arena.snakes[seat]!;
  const backwards = wayBack(arena.grid, snake);
  const turns = DIRECTIONS.filter((way) => way !== backwards && way !== snake.heading);
  return [snake.heading, ...turns].map((way) => attempt(arena, snake, way));
}

export const headingOf = ({ before }: Attempt): Direction => before.heading;

/** Whether any of `attempts` aims at this cell. */
export const aimsAt = (attempts: readonly Attempt[], cell: Cell): boolean =>
  attempts.some(({ target }) => target === cell);

/** The move that sends a snake this way: none, if it is going there already. */
export const moveFor = (snake: Snake, way: Direction): Move | null =>
  way === snake.heading && !snake.standing ? null : way;

/** The steps between two cells of an empty board. */
export function stepsBetween(grid: Grid, from: Cell, to: Cell, usesWrap = true): number {
  const along = (axis: typeof rowOf, side: number): number => {
    const gap = Math.abs(axis(grid.columns, from) - axis(grid.columns, to));
    return usesWrap ? Math.min(gap, side - gap) : gap;
  };
  return along(rowOf, grid.rows) + along(columnOf, grid.columns);
}
