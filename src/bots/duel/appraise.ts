import type { Seat } from '../../core/game';
import type { Arena } from '../../games/snake/arena';
import type { Snake } from '../../games/snake/body';
import { goalOf, otherSeat } from '../../games/snake/duel';
import { territories, type Territory } from './territory';

/** What each advantage is worth. */
export const WORTH = {
  link: 100,
  linkWithinReach: 90,
  far: 2,
  wholeBoard: 600,
  missingRoom: 1500,
  standing: 150,
  goal: 1000,
};

const fullLength = ({ links, owed }: Snake): number => links.length + owed;

function prospects({ size, food }: Arena, snake: Snake, { room, stepsToFood }: Territory): number {
  const length = fullLength(snake);
  const meal =
    food && stepsToFood !== null
      ? food.digit * WORTH.linkWithinReach * (1 - stepsToFood / (WORTH.far * size + stepsToFood))
      : 0;
  return (
    length * WORTH.link +
    meal +
    (length >= goalOf(size) ? WORTH.goal : 0) +
    (room / size ** 2) * WORTH.wholeBoard -
    Math.max(0, 1 - room / (length + 4)) * WORTH.missingRoom -
    (snake.standing ? WORTH.standing : 0)
  );
}

/** How much better a position looks for `seat` than for the other. */
export function appraise(arena: Arena, seat: Seat): number {
  const other = otherSeat(seat);
  const [own, theirs] = [arena.snakes[seat]!, arena.snakes[other]!];
  // A cell that both reach at once belongs to the one that would win a head-on meeting there.
  const shares = territories(
    arena,
    own.links.length > theirs.links.length ? [seat, other] : [other, seat],
  );
  return prospects(arena, own, shares[seat]) - prospects(arena, theirs, shares[other]);
}
