// What the records say of the built-in levels.
import { better } from '../../core/game';
import { type Medal, medalFor } from '../../core/medals';
import { type BestRun, recordLists } from '../../data/records';
import { infoOf, latestInfo } from '../catalog';
import { info, isEndlessLevel } from './info';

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

/** The best run and the highest medal of each level, over all paces. */
export function levelBests(): Map<number, LevelBest> {
  const byLevel = new Map<number, LevelBest>();
  for (const [run] of recordLists(info.id).values()) {
    const number = Number(run!.run.options.level);
    const { best = run!, medal = 0 } = byLevel.get(number) ?? {};
    byLevel.set(number, {
      best: preferred(best, run!),
      medal: Math.max(medal, medalFor(infoOf(run!.run), run!.run.options, run!)),
    });
  }
  return byLevel;
}

/** `7 of 24`, once a level has been finished. */
export function levelsFinished(): string | undefined {
  const byLevel = levelBests();
  const all = latestInfo(info.id)
    .options.level!.values.map(Number)
    .filter((number) => !isEndlessLevel(number));
  const count = all.filter((number) => byLevel.has(number)).length;
  return count > 0 ? `${count} of ${all.length}` : undefined;
}
