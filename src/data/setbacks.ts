// How often each level of a game has beaten the player.
import * as v from 'valibot';
import { type Collection, entry } from './collection';
import { Count, isGamePath } from './schemas';

export const setbacks: Collection<Readonly<Record<string, number>>> = {
  prefix: 'setbacks',
  schema: (path) => (isGamePath(path, 0) ? v.record(v.string(), Count) : undefined),
  merge(ours, theirs) {
    const merged = { ...ours };
    for (const [level, count] of Object.entries(theirs))
      merged[level] = Math.max(count, ours[level] ?? 0);
    return merged;
  },
};

export const setbacksOn = (game: string, level: number): number =>
  entry(setbacks, game).read()?.[level] ?? 0;

export const addSetback = (game: string, level: number): boolean =>
  entry(setbacks, game).merge({ [level]: setbacksOn(game, level) + 1 });
