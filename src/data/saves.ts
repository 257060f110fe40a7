import * as v from 'valibot';
import type { Tally } from '../core/game';
import { leadsTo, type Run } from '../core/run';
import { entries, entry, type Collection, type Stored } from './collection';
import { hasEnded } from './ended';
import { records } from './records';
import { Count, isGamePath, RunId, runSchema, TallySchema } from './schemas';

/** Each game keeps one unfinished run in each slot, so that following a link never costs a run. */
export const SLOTS = ['own', 'daily', 'challenge', 'practice', 'race'] as const;
export type Slot = (typeof SLOTS)[number];

export interface Save {
  readonly run: Run;
  /** For the menu, which does not play the run through. */
  readonly score: number;
  /** Tells one try from another with the same seed. Early saves have none. */
  readonly id?: string;
  /** The score to beat, in a challenge that has one. */
  readonly beat?: number;
  /** The games that led up to it, where no lasting standing counts them. */
  readonly tally?: Tally;
  /** The code of the run that is practised or raced, or what names a player's level. */
  readonly origin?: string;
}

/** It begins with the time, so that ids sort by age. */
export const newRunId = (): string =>
  Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

export const idOf = ({ id, run }: Save): string => id ?? `s${run.seed}`;

/** Whether it was played to its end, here or on a device whose file has been imported. */
export function isOutdated(save: Save): boolean {
  const { game } = save.run;
  if (hasEnded(game, idOf(save))) return true;
  return !save.id && entries(records, game).some(({ data }) => leadsTo(save.run, data.run));
}

export const saves: Collection<Save> = {
  prefix: 'run',
  schema: (path) =>
    isGamePath(path, 1) && SLOTS.includes(path[1] as Slot)
      ? v.object({
          run: runSchema(path[0]!),
          score: Count,
          id: v.optional(RunId),
          beat: v.optional(Count),
          tally: v.optional(TallySchema),
          origin: v.optional(v.string()),
        })
      : undefined,
  merge(ours, theirs) {
    const isFurther = leadsTo(ours.run, theirs.run) && theirs.run.steps > ours.run.steps;
    return isOutdated(ours) || (isFurther && !isOutdated(theirs)) ? theirs : ours;
  },
};

export const savedRun = (game: string, slot: Slot): Stored<Save> => entry(saves, game, slot);
