import * as v from 'valibot';
import { rank, type Result, type GameInfo } from '../core/game';
import { type Options, optionsText, sameOptions, withDefaults } from '../core/options';
import type { Run } from '../core/run';
import { infoOf } from '../games/list';
import { entries, entry, type Path, type Collection } from './collection';
import { Count, isGamePath, RunId, runSchema } from './schemas';
import { transaction } from './store';

export interface BestRun extends Result {
  readonly run: Run;
  /** When it ended, in milliseconds since 1970. */
  readonly date: number;
  /** That of its save. A run that was finished on two devices stands here once. */
  readonly id?: string;
}

const KEPT = 5;
const LAST_DATE = 8.64e15;

/** A contest of two has a tally, and no best. */
export const hasBest = (game: GameInfo, options: Options): boolean => game.seats(options) === 1;

const byRank = (a: BestRun, b: BestRun): number => rank(infoOf(a.run), a, b) || a.date - b.date;

export const records: Collection<BestRun> = {
  prefix: 'best',
  schema: (path) =>
    isGamePath(path, 2)
      ? v.pipe(
          v.object({
            run: runSchema(path[0]!),
            score: Count,
            par: v.optional(Count),
            date: v.pipe(Count, v.maxValue(LAST_DATE)),
            id: v.optional(RunId),
          }),
          v.check(({ run }) => hasBest(infoOf(run), run.options) && !run.help && !run.level),
        )
      : undefined,
  merge: (ours, theirs) => (byRank(theirs, ours) < 0 ? theirs : ours),
};

const nameOf = ({ run, date }: BestRun): string => `${date}-${run.seed}`;
const isSameRun = (a: BestRun, b: BestRun): boolean => (a.id ?? nameOf(a)) === (b.id ?? nameOf(b));

/** The best runs for each set of options, best first, and the paths of those that they have beaten. */
function ranking(game: GameInfo): { lists: Map<string, BestRun[]>; beaten: Path[] } {
  const lists = new Map<string, BestRun[]>();
  const beaten: Path[] = [];
  for (const { path, data } of entries(records, game.id).sort((a, b) => byRank(a.data, b.data))) {
    const set = optionsText(withDefaults(game.options, data.run.options));
    const list = lists.get(set) ?? [];
    if (list.length === KEPT || list.some((other) => isSameRun(other, data))) beaten.push(path);
    else lists.set(set, [...list, data]);
  }
  return { lists, beaten };
}

export function removeBeaten(game: GameInfo): void {
  for (const path of ranking(game).beaten) entry(records, ...path).remove();
}

/** The best runs for each set of options that has any, by its text. */
export const recordLists = (game: GameInfo): Map<string, BestRun[]> => ranking(game).lists;

export function bestRuns(game: GameInfo, options: Options): BestRun[] {
  const isAsked = ([best]: BestRun[]): boolean =>
    sameOptions(game.options, best!.run.options, options);
  return [...recordLists(game).values()].find(isAsked) ?? [];
}

/** Keeps the run if it is among the five best with its options. */
export function addRecord(game: GameInfo, record: BestRun): boolean {
  return transaction(() => {
    // Every run has a key of its own, so two tabs never write over each other's.
    entry(records, game.id, optionsText(record.run.options), nameOf(record)).merge(record);
    removeBeaten(game);
  });
}
