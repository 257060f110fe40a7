// Whether the other snake shies from a head-on meeting, judged by what it has done in this game.
import type { Seat } from '../../../core/game';
import type { Arena } from '../../snakes/rules/arena';
import { headOf } from '../../snakes/rules/body';
import { otherSeat } from '../rules';
import type { Attempt } from '../../snakes/rules/open-field';
import { aimsAt, attemptsOf, stepsBetween } from './steps';

/**
 * Timid: it gave up ground to avoid a meeting that it would not have lost. Bold: it risked a
 * meeting that it could have avoided, and is never thought timid again.
 */
export type Nerve = 'untested' | 'timid' | 'bold';

/** The other snake's steps that hit nothing, split by whether `seat` could meet it there. */
export function openReplies(arena: Arena, seat: Seat): { bold: Attempt[]; shy: Attempt[] } {
  const own = attemptsOf(arena, seat);
  const open = attemptsOf(arena, otherSeat(seat)).filter(
    ({ mishap, after, target }) =>
      !mishap && !after.standing && !arena.snakes[seat]!.links.includes(target),
  );
  return {
    bold: open.filter(({ target }) => aimsAt(own, target)),
    shy: open.filter(({ target }) => !aimsAt(own, target)),
  };
}

/** What `seat` knows of the other's nerve after seeing the step from `before` to `now`. */
export function observe(nerve: Nerve, before: Arena, now: Arena, seat: Seat): Nerve {
  const { grid, snakes, food } = before;
  const { bold, shy } = openReplies(before, seat);
  const taken = headOf(now.snakes[otherSeat(seat)]!);
  if (nerve === 'bold' || !food || shy.length === 0) return nerve;
  if (aimsAt(bold, taken)) return 'bold';

  const stepsLeft = stepsBetween(grid, taken, food.cell);
  const gaveGround = bold.some(({ target }) => stepsBetween(grid, target, food.cell) < stepsLeft);
  const wouldLose = snakes[otherSeat(seat)]!.links.length < snakes[seat]!.links.length;
  return gaveGround && !wouldLose ? 'timid' : nerve;
}
