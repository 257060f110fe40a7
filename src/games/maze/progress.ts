// What the records say of the built-in levels.
import { better } from '../../core/game';
import { type Medal, medalFor } from '../../core/medals';
import { type BestRun, recordLists } from '../../data/records';
import { isEndlessLevel, info } from './info';

export interface LevelBest {
  readonly best: BestRun;
  readonly medal: Medal;
}

/** By level, over all paces. */
export function levelBests(): Map<number, LevelBest> {
  const byLevel = new Map<number, LevelBest>();
  for (const [run] of recordLists(info).values()) {
    const number = Number(run!.run.options.level);
    const { best = run!, medal = 0 } = byLevel.get(number) ?? {};
    byLevel.set(number, {
      best: better(info, best, run!),
      medal: Math.max(medal, medalFor(info, run!.run.options, run!)),
    });
  }
  return byLevel;
}

/** `7 of 24`, once a level has been finished. */
export function levelsFinished(): string | undefined {
  const byLevel = levelBests();
  const all = info.options.level!.values.map(Number).filter((number) => !isEndlessLevel(number));
  const count = all.filter((number) => byLevel.has(number)).length;
  return count > 0 ? `${count} of ${all.length}` : undefined;
}
