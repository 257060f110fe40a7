// The levels that the player has drawn, or has kept from a friend.
import * as v from 'valibot';
import { checksum } from '../core/checksum';
import { better } from '../core/game';
import { infoOf } from '../games/list';
import { type Collection, entry, type Path } from './collection';
import { Count, isGamePath, RUN_ID } from './schemas';
import { type ScoredRun, scoredRun } from './scored-run';

export interface StoredLevel {
  /** As it was typed, faults and all. */
  readonly text: string;
  /** When it was last edited, in milliseconds since 1970. 0 if it never was here. */
  readonly changed: number;
  /** Its run holds the level as it was then. */
  readonly best?: ScoredRun;
}

export const levels: Collection<StoredLevel> = {
  prefix: 'levels',
  schema: (path) =>
    isGamePath(path, 1) && RUN_ID.test(path[1]!)
      ? v.object({ text: v.string(), changed: Count, best: v.optional(scoredRun(path[0]!)) })
      : undefined,
  merge(ours, theirs) {
    const [a, b] = [ours.best, theirs.best];
    return { ...ours, best: a && b ? better(infoOf(a.run), a, b) : (a ?? b) };
  },
};

/** A level that was changed on two devices, or whose best runs are of two versions, is kept as two. */
export function freePath(theirs: StoredLevel, [game = '', id = '']: Path): Path {
  const ours = entry(levels, game, id).read() ?? theirs;
  const [a, b] = [ours.best?.run.level, theirs.best?.run.level];
  const isSame = ours.text === theirs.text && (a ?? b) === (b ?? a);
  return isSame ? [game, id] : freePath(theirs, [game, checksum(id + theirs.text)]);
}
