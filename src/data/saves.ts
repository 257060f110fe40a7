// Runs that are under way. Each has an entry of its own, so that no run takes another's place.
import * as v from 'valibot';
import type { Tally } from '../core/game';
import { leadsTo, type Run } from '../core/run';
import { type Collection, entries, entry, type Stored } from './collection';
import { courseOf } from './courses';
import { type Day, today } from './day';
import { type Endings, endingsOf } from './ended';
import { stampAfter } from './order';
import { records } from './records';
import { Count, isGamePath, isRunId, RunId, RunSchema, TallySchema } from './schemas';

const KEPT = 30;

export interface Save {
  readonly id: string;
  readonly run: Run;
  /** The score so far, for the menu, which does not play the run through. */
  readonly score: number;
  /** The latest save has the highest. */
  readonly stamp: number;
  /** Whether the app drew the run's seed. */
  readonly isFresh?: boolean;
  /** The score to beat, if the address named one. */
  readonly target?: number;
  /** In a match, the rounds before this one. Between two rounds, the run has no steps. */
  readonly tally?: Tally;
  /** In practice, all that follows `#/practice/` in its address. */
  readonly origin?: string;
  /** The codes of the runs that this one races. */
  readonly ghosts?: readonly string[];
}

const SaveSchema = v.object({
  id: RunId,
  run: RunSchema,
  score: Count,
  stamp: Count,
  isFresh: v.optional(v.boolean()),
  target: v.optional(Count),
  tally: v.optional(TallySchema),
  origin: v.optional(v.string()),
  ghosts: v.optional(v.array(v.string())),
});

export const saves: Collection<Save> = {
  prefix: 'saved',
  schema: (path) =>
    isGamePath(path, 1) && isRunId(path[1]!)
      ? v.pipe(
          SaveSchema,
          v.check(({ run, id }) => run.game === path[0] && id === path[1]),
        )
      : undefined,
  merge(ours, theirs) {
    if (leadsTo(theirs.run, ours.run)) return ours;
    return leadsTo(ours.run, theirs.run) || theirs.stamp > ours.stamp ? theirs : ours;
  },
};

export const savedRun = (game: string, id: string): Stored<Save> => entry(saves, game, id);

/** The first release gave its runs no ids, and noted no endings. */
export const idInFirstRelease = ({ seed }: Run): string => `s${seed}`;

/** Whether the run was played to its end, here or on a device whose file has been imported. */
function isFinished({ id, run }: Save, ended: Endings): boolean {
  if (Object.hasOwn(ended, id)) return true;
  const isRecord = (): boolean =>
    entries(records, run.game).some(({ data }) => leadsTo(run, data.run));
  return id === idInFirstRelease(run) && isRecord();
}

/** A game's saved runs, the latest first. */
export function waitingRuns(game: string): Save[] {
  const ended = endingsOf(game);
  return entries(saves, game)
    .map(({ data }) => data)
    .filter((save) => !isFinished(save, ended))
    .sort((a, b) => b.stamp - a.stamp);
}

/** Whether a saved run is a try at that day's daily, and no practice on it. */
export const isDailyOf = ({ run, isFresh, origin }: Save, day: Day): boolean =>
  !origin && courseOf(run, isFresh).day === day;

/** Leaves a game its latest runs, among which today's daily is always. */
export function removeOldSaves(game: string): void {
  const isTodays = (save: Save): number => Number(isDailyOf(save, today()));
  const waiting = waitingRuns(game);
  if (waiting.length > KEPT) waiting.sort((a, b) => isTodays(b) - isTodays(a));
  const kept = new Set(waiting.slice(0, KEPT));
  for (const { path, data } of entries(saves, game))
    if (!kept.has(data)) entry(saves, ...path).remove();
}

/** A running game is saved more than once a second, and only its first save has to look at the others. */
let lastSaved: Save | undefined;

export function saveRun(unstamped: Omit<Save, 'stamp'>): void {
  const { id, run } = unstamped;
  const earlier = lastSaved?.id === id ? [lastSaved] : undefined;
  const stamp = stampAfter((earlier ?? waitingRuns(run.game)).map((save) => save.stamp));
  lastSaved = { ...unstamped, stamp };
  savedRun(run.game, id).write(lastSaved);
  if (!earlier) removeOldSaves(run.game);
}
