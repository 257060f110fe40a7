// Looking ahead assumes that the nearer snake will take the food. Against one that never does, it
// would circle, or stand at a rock, for ever.
import type { Arena } from '../../games/snake/arena';
import type { Cell } from '../../games/snake/grid';
import type { Bot } from '../bot';

/** How long food may lie, in widths of the board. No cell of an empty board is over one away. */
const PATIENCE = 2;

interface Wait {
  readonly food: Cell | null;
  readonly stepsSinceFood: number;
  readonly planned: unknown;
  readonly fetched: unknown;
}

/** Plays as `planner`, but as `fetcher` while food that nobody takes has lain too long. */
export function withPatience(planner: Bot<Arena>, fetcher: Bot<Arena>): Bot<Arena, Wait> {
  return {
    start: (seed) => ({
      food: null,
      stepsSinceFood: 0,
      planned: planner.start(seed),
      fetched: fetcher.start(seed),
    }),
    decide(arena, seat, memory) {
      const food = arena.food?.cell ?? null;
      const stepsSinceFood = food === memory.food ? memory.stepsSinceFood + 1 : 0;
      // Both see every step, since each learns from one step to the next.
      const [plan, planned] = planner.decide(arena, seat, memory.planned);
      const [fetch, fetched] = fetcher.decide(arena, seat, memory.fetched);
      const move = stepsSinceFood > PATIENCE * arena.size ? fetch : plan;
      return [move, { food, stepsSinceFood, planned, fetched }];
    },
  };
}
