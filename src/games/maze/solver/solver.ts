// What the search can tell a player about a run.
import type { Move } from '../../../core/game';
import { soloRun } from '../../../core/run';
import { lastChance, type Solver, type Way } from '../../../core/solver';
import { info } from '../info';
import type { Maze } from '../rules/game';
import { solve } from './solve';

/** A crash is no step, and nor is a move that was refused. */
const routeAlong = (positions: readonly Maze[]): Move[] =>
  positions.flatMap(({ steps, snakes }, at) =>
    steps > (positions[at - 1]?.steps ?? steps) ? snakes[0].heading : [],
  );

function* bestWay(maze: Maze): Generator<number, Way> {
  const { par, steps, outcome } = maze;
  if (par > 0 && steps + Number(!outcome) > par) return 'none';
  const verdict = yield* solve(maze, par > 0 ? { within: par - steps } : {});
  if (verdict.kind === 'solved') return verdict.route;
  return verdict.kind === 'impossible' ? 'none' : 'unknown';
}

export const mazeSolver: Solver<Maze> = {
  inTurns: (run, positions) =>
    soloRun(info, { ...run, options: { ...run.options, pace: 'turns' } }, routeAlong(positions)),
  bestWay,
  // Par can be lost only once.
  *costlySteps(positions) {
    const last = yield* lastChance({ bestWay }, positions);
    return last && last.step < positions.length - 1 ? [last.step + 1] : [];
  },
  *compare(positions, step) {
    const way = yield* bestWay(positions[step - 1]!);
    return {
      better: typeof way === 'string' ? [] : way,
      own: routeAlong(positions.slice(step - 1)),
    };
  },
};
