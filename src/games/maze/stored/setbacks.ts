// How often each built-in level has beaten the player.
import * as v from 'valibot';
import { portable } from '../../../data/backup/portable';
import { entry } from '../../../data/collection';
import { Count } from '../../../data/schemas';
import { info } from '../info';

export const setbacks = portable<Readonly<Record<string, number>>>({
  prefix: 'setbacks',
  schema: (path) => (path.join() === info.id ? v.record(v.string(), Count) : undefined),
  merge(ours, theirs) {
    const merged = { ...ours };
    for (const [level, count] of Object.entries(theirs))
      merged[level] = Math.max(count, ours[level] ?? 0);
    return merged;
  },
});

const stored = entry(setbacks, info.id);

export const setbacksOn = (level: number): number => stored.read()?.[level] ?? 0;

export const addSetback = (level: number): boolean =>
  stored.merge({ [level]: setbacksOn(level) + 1 });
