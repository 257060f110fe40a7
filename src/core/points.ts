import type { GameInfo, Result } from './game';
import { medalFor, SILVER } from './medals';
import type { Run } from './run';

/** What a first try at one of the day's puzzles gives in the friends' table. */
export function pointsFor(game: GameInfo, run: Run, result: Result): number {
  if (run.help || result.par === undefined) return 0;
  if (result.score === result.par) return 3;
  return medalFor(game, run.options, result) >= SILVER ? 2 : 1;
}
