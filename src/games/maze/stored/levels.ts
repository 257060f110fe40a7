// The levels that the player has drawn, or has kept from a friend.
import * as v from 'valibot';
import { BadInput } from '../../../core/bad-input';
import { checksum } from '../../../core/checksum';
import { better } from '../../../core/game';
import { MAX_LEVEL_TEXT } from '../../../core/run';
import { portable } from '../../../data/backup/portable';
import { type Collection, entry, type Path } from '../../../data/collection';
import { Count, RUN_ID } from '../../../data/schemas';
import { type ScoredRun, scoredRun } from '../../../data/scored-run';
import { infoOf } from '../../catalog';
import { info } from '../info';

export interface StoredLevel {
  /** The level's text as it was typed, faults and all. */
  readonly text: string;
  /** When the level was last edited, in milliseconds since 1970, or 0 if it was kept from a friend. */
  readonly changed: number;
  /** The best run under each rules version. A run holds the level as it was when that run was made. */
  readonly bests: readonly ScoredRun[];
}

const LevelSchema = v.pipe(
  v.object({
    text: v.string(),
    changed: Count,
    bests: v.optional(v.array(scoredRun(info.id)), []),
    /** Format 2 had one best run. */
    best: v.optional(scoredRun(info.id)),
  }),
  v.transform(({ best, ...level }) => (best ? { ...level, bests: [best] } : level)),
);

function bestOfEachVersion(runs: readonly ScoredRun[]): ScoredRun[] {
  const byVersion = new Map<number, ScoredRun>();
  for (const one of runs) {
    const { version } = one.run;
    byVersion.set(version, better(infoOf(one.run), byVersion.get(version) ?? one, one));
  }
  return [...byVersion.values()];
}

const collection: Collection<StoredLevel> = {
  prefix: 'levels',
  format: 3,
  schema: ([game, id = '', ...more]) =>
    game === info.id && RUN_ID.test(id) && more.length === 0 ? LevelSchema : undefined,
  merge: (ours, theirs) => ({
    ...ours,
    bests: bestOfEachVersion([...ours.bests, ...theirs.bests]),
  }),
};

/** A level that was changed on two devices, or whose best runs are on two boards, is kept as two. */
function freePath(theirs: StoredLevel, [game = '', id = '']: Path): Path {
  const ours = entry(collection, game, id).read() ?? theirs;
  const [a, b] = [ours.bests[0]?.run.level, theirs.bests[0]?.run.level];
  const isSame = ours.text === theirs.text && (a ?? b) === (b ?? a);
  return isSame ? [game, id] : freePath(theirs, [game, checksum(id + theirs.text)]);
}

const WithText = v.object({ text: v.string() });

export const levels = portable(collection, {
  noun: () => 'level',
  claims: ({ bests }) => bests.map((best) => ({ ...best, isOver: true })),
  place: (data, path) => ({ data, path: freePath(data, path) }),
  fromFile(raw) {
    if (v.is(WithText, raw) && raw.text.length > MAX_LEVEL_TEXT)
      throw new BadInput('A level in this file is too long: the limit is 20,000 characters.');
    return raw;
  },
});
