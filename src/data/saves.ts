import * as v from 'valibot';
import { leadsTo, type Run } from '../core/run';
import { titleOf } from '../games/list';
import { entry, type Portable, type Stored } from './collection';
import { Count, isGamePath, runSchema } from './schemas';

/** Each game keeps one unfinished run in each slot, so that following a link never costs a run. */
const SLOTS = { own: 'run', daily: 'daily', challenge: 'challenge' };
export type Slot = keyof typeof SLOTS;

export interface Save {
  readonly run: Run;
  /** For the menu, which does not play the run through. */
  readonly score: number;
  /** The score to beat, in a challenge that has one. */
  readonly beat?: number;
}

export const saves: Portable<Save> = {
  prefix: 'run',
  schema: (path) =>
    isGamePath(path, 1) && Object.hasOwn(SLOTS, path[1]!)
      ? v.object({ run: runSchema(path[0]!), score: Count, beat: v.optional(Count) })
      : undefined,
  merge: (ours, theirs) =>
    leadsTo(ours.run, theirs.run) && theirs.run.steps > ours.run.steps ? theirs : ours,
  noun: () => 'saved run',
  claim: (save) => ({ ...save, isOver: false }),
  conflict(ours, theirs, [game = '', slot]) {
    if (leadsTo(ours.run, theirs.run) || leadsTo(theirs.run, ours.run)) return undefined;
    return `Kept this device's ${titleOf(game)} ${SLOTS[slot as Slot]} (score ${ours.score}), and left the file's (score ${theirs.score}).`;
  },
};

export const savedRun = (game: string, slot: Slot): Stored<Save> => entry(saves, game, slot);
