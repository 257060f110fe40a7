import * as v from 'valibot';
import type { Game } from '../core/game';
import { type Options, optionsText } from '../core/options';
import type { Run } from '../core/run';
import { entry, type Entry } from '../platform/storage/entry';
import { keysUnder } from '../platform/storage/texts';
import { Count, runSchema } from './run-schema';

export interface BestRun {
  readonly run: Run;
  readonly score: number;
  /** When it ended, in milliseconds since 1970. */
  readonly date: number;
}

const KEPT = 5;
const LAST_DATE = 8.64e15;

/** A contest of two has a tally, and no best. */
export const hasBest = (game: Game, options: Options): boolean => game.seats(options) === 1;

const folderOf = (game: Game, options?: Options): string =>
  `best/${game.id}/${options ? `${optionsText(options)}/` : ''}`;

// Every run has a key of its own, so two tabs never write over each other's.
const keyOf = (game: Game, { run, date }: BestRun): string =>
  `${folderOf(game, run.options)}${date}-${run.seed}`;

export function bestRunSchema(game: Game): v.GenericSchema<unknown, BestRun> {
  return v.pipe(
    v.object({ run: runSchema(game), score: Count, date: v.pipe(Count, v.maxValue(LAST_DATE)) }),
    v.check(({ run }) => hasBest(game, run.options) && !run.help),
  );
}

const recordAt = (game: Game, key: string): Entry<BestRun> => entry(key, bestRunSchema(game));

const byRank = (a: BestRun, b: BestRun): number => b.score - a.score || a.date - b.date;

/** Best first: those with these options, or all of the game's. */
export function bestRuns(game: Game, options?: Options): BestRun[] {
  return keysUnder(folderOf(game, options))
    .flatMap((key) => recordAt(game, key).read() ?? [])
    .sort(byRank);
}

export const bestScore = (game: Game, options: Options): number =>
  bestRuns(game, options)[0]?.score ?? 0;

/** Keeps the run if it is new and among the five best with its options, and returns whether it was. */
export function addRecord(game: Game, record: BestRun): boolean {
  const key = keyOf(game, record);
  const ranked = [...bestRuns(game, record.run.options), record].sort(byRank);
  if (ranked.indexOf(record) >= KEPT || recordAt(game, key).read()) return false;
  recordAt(game, key).write(record);
  for (const beaten of ranked.slice(KEPT)) recordAt(game, keyOf(game, beaten)).remove();
  return true;
}
