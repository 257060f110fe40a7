// The best run of each game's latest daily, kept to be raced.
import { better, type Result } from '../core/game';
import type { Run } from '../core/run';
import { infoOf } from '../games/list';
import { type Collection, entry } from './collection';
import { type Day, seedOf } from './day';
import { isGamePath } from './schemas';
import { type ScoredRun, scoredRun } from './scored-run';

export const dayBests: Collection<ScoredRun> = {
  prefix: 'day-best',
  schema: (path) => (isGamePath(path, 0) ? scoredRun(path[0]!) : undefined),
  // A daily's seed is its date.
  merge(ours, theirs) {
    if (ours.run.seed === theirs.run.seed) return better(infoOf(ours.run), ours, theirs);
    return ours.run.seed > theirs.run.seed ? ours : theirs;
  },
};

export const addDayBest = (run: Run, result: Result): boolean =>
  entry(dayBests, run.game).merge({ run, ...result });

export function bestRunOn(game: string, day: Day): Run | undefined {
  const run = entry(dayBests, game).read()?.run;
  return run?.seed === seedOf(day) ? run : undefined;
}
