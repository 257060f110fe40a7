import type { Game } from '../../core/game';
import { type Run, stepsOf } from '../../core/run';
import type { Maze } from './rules/game';

/** The maze at the start of a run, and after each of its steps. */
export function positionsOf(game: Game, run: Run): Maze[] {
  let state = game.start(run.options, run.seed, run.level);
  const positions = [game.view(state) as Maze];
  for (const moves of stepsOf(game, run)) {
    ({ state } = game.step(state, moves));
    const maze = game.view(state) as Maze;
    // At `turns`, a move that was refused is no step.
    if (maze.steps > positions.at(-1)!.steps) positions.push(maze);
  }
  return positions;
}
