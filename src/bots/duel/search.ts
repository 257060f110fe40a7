// The hard rival: minimax with alpha-beta pruning over the real rules.
import type { Seat } from '../../core/game';
import type { Arena } from '../../games/snake/arena';
import { judgeDuel, otherSeat } from '../../games/snake/duel';
import type { Direction } from '../../games/snake/grid';
import { type Attempt, attempt } from '../../games/snake/open-field';
import type { Bot } from '../bot';
import { appraise } from './appraise';
import { moveFor, waysOf } from './turns';

export const T = { depth: 2, draw: -500, now: 0.1 };
const WIN = 1_000_000;

function attemptsOf(arena: Arena, seat: Seat): Attempt[] {
  const snake = arena.snakes[seat]!;
  return waysOf(arena.size, snake).map((way) => attempt(arena, snake, way));
}

/** The arena after a step. Nobody knows where new food will lie, so eaten food is just gone. */
function advance(arena: Arena, attempts: readonly Attempt[]): Arena {
  const eaten = attempts.some(({ target }) => target === arena.food?.cell);
  return { ...arena, snakes: attempts.map(({ after }) => after), food: eaten ? null : arena.food };
}

function search(
  arena: Arena,
  seat: Seat,
  depth: number,
  floor: number,
  ceiling: number,
): { way: Direction; value: number } {
  const replies = attemptsOf(arena, otherSeat(seat));
  let best = { way: arena.snakes[seat]!.heading, value: floor };
  for (const own of attemptsOf(arena, seat)) {
    let worst = ceiling;
    for (const reply of replies) {
      const attempts = seat === 0 ? [own, reply] : [reply, own];
      const verdict = judgeDuel(attempts, arena);
      let value: number;
      if (verdict) {
        const { winner } = verdict.outcome;
        value = winner === null ? T.draw : (winner === seat ? 1 : -1) * (WIN + depth);
      } else {
        const next = advance(arena, attempts);
        const bonus = arena.food && own.target === arena.food.cell ? depth * 10 : 0;
        value =
          bonus +
          (depth === 1
            ? appraise(next, seat)
            : search(next, seat, depth - 1, best.value - bonus, worst - bonus).value);
      }
      worst = Math.min(worst, value);
      if (worst <= best.value) break;
    }
    if (worst > best.value) best = { way: own.before.heading, value: worst };
    if (best.value >= ceiling) break;
  }
  return best;
}

export const searcher: Bot<Arena, null> = {
  start: () => null,
  decide(arena, seat) {
    const { way } = search(arena, seat, T.depth, -Infinity, Infinity);
    return [moveFor(arena.snakes[seat]!, way), null];
  },
};
