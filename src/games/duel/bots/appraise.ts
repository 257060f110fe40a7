import type { Seat } from '../../../core/game';
import type { Arena } from '../../snakes/rules/arena';
import { areaOf, spanOf } from '../../snakes/rules/grid';
import type { Snake } from '../../snakes/rules/body';
import { goalOf, otherSeat } from '../rules';
import { territories, type Territory } from './territory';

/** What each advantage is worth, in links. */
const WORTH = {
  /** Less than a link eaten, or it would circle the food for ever. */
  linkWithinReach: 0.9,
  wholeBoard: 3,
  enoughToWin: 10,
  noRoom: -15,
  standing: -1.5,
};
/** The cells beyond its own length that a snake needs to turn round in. */
const ELBOW_ROOM = 4;

function mealWorth({ grid, food }: Arena, { stepsToFood }: Territory): number {
  if (!food || stepsToFood === null) return 0;
  return (food.digit * WORTH.linkWithinReach) / (1 + stepsToFood / (2 * spanOf(grid)));
}

function snakeWorth(arena: Arena, snake: Snake, territory: Territory): number {
  const length = snake.links.length + snake.owed;
  const missingRoom = Math.max(0, 1 - territory.room / (length + ELBOW_ROOM));
  return (
    length +
    mealWorth(arena, territory) +
    (territory.room / areaOf(arena.grid)) * WORTH.wholeBoard +
    missingRoom * WORTH.noRoom +
    (length >= goalOf(arena.grid) ? WORTH.enoughToWin : 0) +
    (snake.standing ? WORTH.standing : 0)
  );
}

/** How much better a position looks for `seat` than for the other, in links. */
export function appraise(arena: Arena, seat: Seat, otherGivesWay: boolean): number {
  const other = otherSeat(seat);
  const own = arena.snakes[seat]!;
  const theirs = arena.snakes[other]!;
  // A cell that both reach at once belongs to the one that need not fear a meeting there.
  const takesTies = otherGivesWay || own.links.length > theirs.links.length;
  const shares = territories(arena, takesTies ? [seat, other] : [other, seat]);
  return snakeWorth(arena, own, shares[seat]) - snakeWorth(arena, theirs, shares[other]);
}
