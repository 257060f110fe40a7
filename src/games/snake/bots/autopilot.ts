import type { Arena } from '../../snakes/rules/arena';
import { headOf } from '../../snakes/rules/body';
import { type Cell, directionTo } from '../../snakes/rules/grid';
import type { Bot } from '../../../core/bot';
import { plan } from './plan';
import { streetsOf } from './streets';

interface Journey {
  /** The cells to go through; the last is the feed. */
  readonly path: readonly Cell[];
  /** How many of them lie behind. */
  readonly walked: number;
}

/** Fills the board of Snake. Its guarantee holds only if it has played from the start of the run. */
export const snakeAutopilot: Bot<Arena, Journey> = {
  start: () => ({ path: [], walked: 0 }),
  decide({ grid, snakes, food }, seat, journey) {
    const snake = snakes[seat]!;
    const { path, walked } =
      journey.walked < journey.path.length
        ? journey
        : { path: plan(streetsOf(grid), snake.links, food!.cell), walked: 0 };
    const way = directionTo(grid, headOf(snake), path[walked]!);
    return [way === snake.heading ? null : way, { path, walked: walked + 1 }];
  },
};
