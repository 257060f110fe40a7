// Runs that are under way.
import * as v from 'valibot';
import { courseName } from '../core/course';
import type { Tally } from '../core/game';
import { leadsTo, type Run, type Setup } from '../core/run';
import { infoOf } from '../games/catalog';
import { type Collection, entries, entry, keepNearest, type Stored } from './collection';
import { hasEnded } from './ended';
import { records } from './records';
import { Count, isGamePath, RunId, runSchema, TallySchema } from './schemas';

/**
 * A slot holds one saved run. A game has one slot of each of the first four kinds. It has a slot for
 * each daily, each race, each drawn level and each short course, whose name follows the kind after a hyphen.
 */
const SLOT_KINDS = ['own', 'match', 'challenge', 'practice', 'daily', 'race', 'level'] as const;
type SlotKind = (typeof SLOT_KINDS)[number];

const SLOTS_OF_A_KIND = 8;

export interface Save {
  readonly run: Run;
  /** The score so far, for the menu, which does not play the run through. */
  readonly score: number;
  /** Tells one try from another on the same course. The first release's saves have none. */
  readonly id?: string;
  /** When the run was last saved, in milliseconds since 1970. */
  readonly date?: number;
  /** The score to beat, in a challenge that has one. */
  readonly beat?: number;
  /** In a match, the rounds before this one. */
  readonly tally?: Tally;
  /** In practice, the code of the run that it goes on from. */
  readonly origin?: string;
  /** The codes of the runs that this one races. */
  readonly ghosts?: readonly string[];
}

export const idOf = ({ id, run }: Save): string => id ?? `s${run.seed}`;

/** Whether the run was played to its end, here or on a device whose file has been imported. */
export function isFinished(save: Save): boolean {
  const { game } = save.run;
  if (hasEnded(game, idOf(save))) return true;
  return !save.id && entries(records, game).some(({ data }) => leadsTo(save.run, data.run));
}

export const kindOfSlot = (slot: string): SlotKind | undefined =>
  SLOT_KINDS.find((kind) => kind === slot.split('-')[0]);

export const slotOn = (kind: 'daily' | 'race', setup: Setup): string =>
  `${kind}-${courseName(infoOf(setup), setup)}`;

export const saves: Collection<Save> = {
  prefix: 'run',
  schema: (path) =>
    isGamePath(path, 1) && kindOfSlot(path[1]!)
      ? v.object({
          run: runSchema(path[0]!),
          score: Count,
          id: v.optional(RunId),
          date: v.optional(Count),
          beat: v.optional(Count),
          tally: v.optional(TallySchema),
          origin: v.optional(v.string()),
          ghosts: v.optional(v.array(v.string())),
        })
      : undefined,
  merge(ours, theirs) {
    const isFurther = leadsTo(ours.run, theirs.run) && theirs.run.steps > ours.run.steps;
    return isFinished(ours) || (isFurther && !isFinished(theirs)) ? theirs : ours;
  },
};

export const savedRun = (game: string, slot: string): Stored<Save> => entry(saves, game, slot);

export interface WaitingRun extends Save {
  readonly slot: string;
  readonly kind: SlotKind;
}

/** For each kind of slot that is in use, the run that was saved last. */
export function waitingRuns(game: string): WaitingRun[] {
  const latestFirst = entries(saves, game)
    .filter(({ data }) => !isFinished(data))
    .map(({ path: [, slot = ''], data }) => ({ ...data, slot, kind: kindOfSlot(slot)! }))
    .sort((a, b) => (b.date ?? 0) - (a.date ?? 0));
  return SLOT_KINDS.flatMap((kind) => latestFirst.find((one) => one.kind === kind) ?? []);
}

/** Removes the runs that have ended, and of each kind those that have waited longest. */
export function removeOldSaves(game: string): void {
  for (const { path, data } of entries(saves, game))
    if (isFinished(data)) entry(saves, ...path).remove();
  const dated = entries(saves, game).map(({ path, data }) => ({ path, time: data.date ?? 0 }));
  for (const kind of SLOT_KINDS) {
    const ofKind = dated.filter(({ path }) => kindOfSlot(path[1]!) === kind);
    keepNearest(saves, ofKind, SLOTS_OF_A_KIND);
  }
}
