// Looking ahead assumes that the nearer snake will take the food. Against one that never does, it
// would circle, or stand at a rock, for ever.
import type { Arena } from '../../snakes/rules/arena';
import { spanOf } from '../../snakes/rules/grid';
import type { Bot } from '../../../core/bot';
import type { Attention } from './chaser';

/** How long food may lie, in spans of the board. No cell of an empty board is over one away. */
const PATIENCE = 2;

interface Memories {
  readonly planned: unknown;
  readonly fetched: Attention;
}

/** Plays as `planner`, but as `fetcher` while food that nobody takes has lain too long. */
export function withPatience(
  planner: Bot<Arena>,
  fetcher: Bot<Arena, Attention>,
): Bot<Arena, Memories> {
  return {
    start: (seed) => ({ planned: planner.start(seed), fetched: fetcher.start(seed) }),
    decide(arena, seat, memory) {
      // Both see every step, since each learns from one step to the next.
      const [plan, planned] = planner.decide(arena, seat, memory.planned);
      const [fetch, fetched] = fetcher.decide(arena, seat, memory.fetched);
      const move = fetched.stepsSinceFood > PATIENCE * spanOf(arena.grid) ? fetch : plan;
      return [move, { planned, fetched }];
    },
  };
}
