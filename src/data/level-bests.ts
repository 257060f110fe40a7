// What the records say of a game's built-in levels.
import { better } from '../core/game';
import { type Medal, medalFor } from '../core/medals';
import { infoOf } from '../games/catalog';
import { type BestRun, recordLists } from './records';

export interface LevelBest {
  readonly best: BestRun;
  readonly medal: Medal;
}

/** Of two records, one under later rules outranks one under earlier rules. */
function preferred(a: BestRun, b: BestRun): BestRun {
  if (a.run.version === b.run.version) return better(infoOf(a.run), a, b);
  return a.run.version > b.run.version ? a : b;
}

/** The best run and the highest medal of each level, whatever the other options. */
export function levelBests(game: string): Map<number, LevelBest> {
  const byLevel = new Map<number, LevelBest>();
  for (const list of recordLists(game).values()) {
    const record = list[0]!;
    const number = Number(record.run.options.level);
    if (!number) continue;
    const { best = record, medal = 0 } = byLevel.get(number) ?? {};
    byLevel.set(number, {
      best: preferred(best, record),
      medal: Math.max(medal, medalFor(infoOf(record.run), record.run.options, record)),
    });
  }
  return byLevel;
}
