// The best run of each recent daily, kept to be raced, replayed and shared.
import { courseName } from '../core/course';
import { better } from '../core/game';
import type { Setup } from '../core/run';
import { infoOf } from '../games/catalog';
import { type Collection, entry, keepNearest, pathsIn, type Stored } from './collection';
import { dayOf } from './day';
import { isGamePath } from './schemas';
import { type ScoredRun, scoredRun } from './scored-run';
import { transaction } from './store';

const DAYS_KEPT = 14;

export const dayBests: Collection<ScoredRun> = {
  prefix: 'day-best',
  // Formats 1 and 2 kept one run for each game, with no course in its path.
  schema: (path) => (isGamePath(path, 1) || isGamePath(path, 0) ? scoredRun(path[0]!) : undefined),
  merge(ours, theirs) {
    // A run with help is kept only for as long as there is none without.
    if (Boolean(ours.run.help) !== Boolean(theirs.run.help)) return ours.run.help ? theirs : ours;
    return better(infoOf(ours.run), ours, theirs);
  },
};

export const dayBest = (setup: Setup): Stored<ScoredRun> =>
  entry(dayBests, setup.game, courseName(infoOf(setup), setup));

export function removeOldDayBests(game: string): void {
  // A course's name begins with its seed, which for a daily is its date.
  const dated = pathsIn(dayBests, game).flatMap((path) =>
    path[1] ? { path, time: Date.parse(dayOf(parseInt(path[1]))) } : [],
  );
  keepNearest(dayBests, dated, DAYS_KEPT);
}

export const addDayBest = (best: ScoredRun): boolean =>
  transaction(() => {
    dayBest(best.run).merge(best);
    removeOldDayBests(best.run.game);
  });
