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
const preferred = (a: BestRun, b: BestRun): BestRun =>
  a.run.version === b.run.version
    ? better(infoOf(a.run), a, b)
    : a.run.version > b.run.version
      ? a
      : b;

/** The best run and the highest medal of each level, whatever the other options. */
export function levelBests(game: string): Map<number, LevelBest> {
  const byLevel = new Map<number, LevelBest>();
  for (const [run] of recordLists(game).values()) {
    const number = Number(run!.run.options.level);
    if (!number) continue;
    const { best = run!, medal = 0 } = byLevel.get(number) ?? {};
    byLevel.set(number, {
      best: preferred(best, run!),
      medal: Math.max(medal, medalFor(infoOf(run!.run), run!.run.options, run!)),
    });
  }
  return byLevel;
}
