import { levelBests } from '../../data/level-bests';
import { latestInfo } from '../catalog';
import { info, isEndlessLevel } from './info';

/** `7 of 24`, once a level has been finished. */
export function levelsFinished(): string | undefined {
  const byLevel = levelBests(info.id);
  const all = latestInfo(info.id)
    .options.level!.values.map(Number)
    .filter((number) => number && !isEndlessLevel(number));
  const count = all.filter((number) => byLevel.has(number)).length;
  return count > 0 ? `${count} of ${all.length}` : undefined;
}
