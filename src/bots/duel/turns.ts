import type { Move } from '../../core/game';
import { headOf, type Snake } from '../../games/snake/body';
import { type Direction, DIRECTIONS, directionTo } from '../../games/snake/grid';

/** The three ways that a snake can go. Straight on comes first, so that it wins ties. */
export function waysOf(size: number, snake: Snake): Direction[] {
  const backwards = directionTo(size, headOf(snake), snake.links[1]!);
  const turns = DIRECTIONS.filter((way) => way !== backwards && way !== snake.heading);
  return [snake.heading, ...turns];
}

/** The move that sends a snake this way: none, if it is going there already. */
export const moveFor = (snake: Snake, way: Direction): Move | null =>
  way === snake.heading && !snake.standing ? null : way;
