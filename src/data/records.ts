import * as v from 'valibot';
import { versionSuffix } from '../core/setup-names';
import { hasBest, rank, type Result } from '../core/game';
import { withoutFitted, optionsText, withoutIdleSwitch } from '../core/options';
import type { Run, Setup } from '../core/run';
import { infoOf } from '../games/catalog';
import { type Collection, entries, entry } from './collection';
import { Count, isGamePath, RunId, runSchema } from './schemas';
import { transaction } from './store';

export interface BestRun extends Result {
  readonly run: Run;
  /** When the run ended, in milliseconds since 1970. */
  readonly date: number;
  /** The run's id, by which a run that was finished on two devices is listed once. */
  readonly id?: string;
}

const KEPT = 5;
const LAST_DATE = 8.64e15;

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

export const nameOfRecord = ({ run, date }: BestRun): string => `${date}-${run.seed}`;

const isSameRun = (a: BestRun, b: BestRun): boolean =>
  (a.id ?? nameOfRecord(a)) === (b.id ?? nameOfRecord(b));

/** Runs are compared only with others that have the same chosen options and the same rules version. */
export function listNameOf(setup: Setup): string {
  const table = infoOf(setup).options;
  const chosen = withoutIdleSwitch(table, withoutFitted(table, setup.options));
  return optionsText(chosen) + versionSuffix(setup.version);
}

/** A game's lists of best runs by their names, each with its best run first. */
export function recordLists(game: string): Map<string, BestRun[]> {
  const lists = new Map<string, BestRun[]>();
  for (const { data } of entries(records, game)) {
    const name = listNameOf(data.run);
    lists.set(name, [...(lists.get(name) ?? []), data]);
  }
  for (const [name, all] of lists) {
    const distinct = all
      .sort(byRank)
      .filter((record, at) => all.findIndex((other) => isSameRun(other, record)) === at);
    lists.set(name, distinct.slice(0, KEPT));
  }
  return lists;
}

/** The best runs that a run with this setup is compared with, whatever their seeds. */
export const bestRuns = (setup: Setup): BestRun[] =>
  recordLists(setup.game).get(listNameOf(setup)) ?? [];

export function removeBeaten(game: string): void {
  const kept = new Set([...recordLists(game).values()].flat());
  for (const { path, data } of entries(records, game))
    if (!kept.has(data)) entry(records, ...path).remove();
}

/** Keeps the run if it is among the five best of its list. */
export function addRecord(record: BestRun): boolean {
  const { run } = record;
  return transaction(() => {
    // Every run has a key of its own, so two tabs never write over each other's.
    entry(records, run.game, listNameOf(run), nameOfRecord(record)).merge(record);
    removeBeaten(run.game);
  });
}
