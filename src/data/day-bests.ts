// The best run of each game's latest daily, kept to be raced.
import * as v from 'valibot';
import { rank, type Result } from '../core/game';
import type { Run } from '../core/run';
import { termsOf } from '../games/list';
import { type Collection, entry } from './collection';
import { type Day, seedOf } from './day';
import { Count, isGamePath, runSchema } from './schemas';

interface DayBest extends Result {
  readonly run: Run;
}

export const dayBests: Collection<DayBest> = {
  prefix: 'day-best',
  schema: (path) =>
    isGamePath(path, 0)
      ? v.object({ run: runSchema(path[0]!), score: Count, par: v.optional(Count) })
      : undefined,
  // A daily's seed is its date.
  merge: (ours, theirs) =>
    (ours.run.seed - theirs.run.seed || rank(termsOf(ours.run), theirs, ours)) < 0 ? theirs : ours,
};

export const addDayBest = (run: Run, result: Result): boolean =>
  entry(dayBests, run.game).merge({ run, ...result });

export function bestRunOn(game: string, day: Day): Run | undefined {
  const run = entry(dayBests, game).read()?.run;
  return run?.seed === seedOf(day) ? run : undefined;
}
