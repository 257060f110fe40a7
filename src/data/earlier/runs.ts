// Saved runs and the counts of finished ones, as formats 1 to 3 kept them.
import * as v from 'valibot';
import { factsOf } from '../../games/catalog';
import type { Item } from '../collection';
import { courseOf } from '../courses';
import { histories } from '../history';
import { idInFirstRelease, saves } from '../saves';
import { Count, isGamePath, RunId, runSchema, TallySchema } from '../schemas';
import { claimsOfSave, earlierKind, type EarlierKind, item, recordItem } from './kind';

const SLOT = /^(own|match|challenge|practice|daily|race|level)(-|$)/;

/** A game had a slot for each way of playing it, with one run in each. */
const slots = earlierKind(
  'run',
  (path) =>
    isGamePath(path, 1) && SLOT.test(path[1]!)
      ? v.object({
          run: runSchema(path[0]!),
          score: Count,
          id: v.optional(RunId),
          date: v.optional(Count, 0),
          beat: v.optional(Count),
          tally: v.optional(TallySchema),
          origin: v.optional(v.string()),
          ghosts: v.optional(v.array(v.string())),
        })
      : undefined,
  {
    upgrade({ run, score, id, date, beat, tally, origin, ghosts }, [game = '', slot = '']): Item[] {
      // In format 2, `origin` also held a race's ghost, or a drawn level's id in the challenge's slot.
      const hadNoSeed =
        /^(own|match|level)/.test(slot) || (slot === 'challenge' && Boolean(origin));
      const isFresh = hadNoSeed && factsOf(run).usesSeed;
      const save = {
        ...{ id: id ?? idInFirstRelease(run), run, score, stamp: date, target: beat, tally },
        isFresh: isFresh || undefined,
        origin: slot === 'practice' ? origin : undefined,
        ghosts: slot === 'race' && origin ? [origin] : ghosts,
      };
      const course = courseOf(run, isFresh);
      const hasHint = course.day && course.isPuzzle && run.help === 'hint';
      const closing = hasHint ? [recordItem(course, { isClosed: true })] : [];
      return [item(saves, [game, save.id], save), ...closing];
    },
    claims: (save) => claimsOfSave(save),
  },
);

const OldHistory = v.object({
  played: v.record(RunId, Count),
  recent: v.record(RunId, v.object({ score: Count, options: v.string(), date: Count })),
  twice: v.array(RunId),
});
export type OldHistory = v.InferOutput<typeof OldHistory>;

/** It had a count for each device, and listed the runs that two devices had counted. */
export const oldHistories = earlierKind(
  'history',
  (path) => (isGamePath(path, 0) ? OldHistory : undefined),
  {
    upgrade({ recent }, path) {
      const scores = Object.entries(recent).map(
        ([id, { date, ...score }]) => [id, { ...score, stamp: date }] as const,
      );
      return [item(histories, path, { played: 0, recent: Object.fromEntries(scores) })];
    },
  },
);

/** The names of the first release's records that better ones had pushed out. */
export const beatenRecords = earlierKind('beaten', (path) =>
  isGamePath(path, 0) ? v.array(v.string()) : undefined,
);

/** These held nothing that a player made or earned: this device's name in the counts, and lost mazes. */
const unused = (['device', 'setbacks'] as const).map((prefix) =>
  earlierKind(prefix, () => v.unknown()),
);

export const RUN_KINDS: EarlierKind[] = [slots, oldHistories, beatenRecords, ...unused];
