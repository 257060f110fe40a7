// The one record of each course that keeps its own results. Two copies of it merge in any order.
import {
  betterDayResult,
  betterResult,
  type DayResult,
  type KeptResult,
  POINTS_AT_PAR,
} from '../core/day-result';
import { type GameInfo, versionFor } from '../core/game';
import { versionIn } from '../core/setup-names';
import { latestInfo, VERSIONS } from '../games/catalog';
import { type Collection, entries, entry, type Path } from './collection';
import type { Course } from './courses';
import {
  isPackedResult,
  type PackedResult,
  packResult,
  unpackDayResult,
  unpackResult,
  withoutNullsAtEnd,
} from './kept-runs';
import { isCount, isGamePath, longRecord } from './schemas';

export interface CourseRecord {
  /** The best result without help, from any date. */
  readonly best?: KeptResult;
  /** The best finish on the course's own day, before that was closed. */
  readonly dayResult?: DayResult;
  /** Whether the player moved on the course's own day, which keeps the streak. */
  readonly onTheDay: boolean;
  /** Whether the player was shown a way before the course's day was over. */
  readonly isClosed: boolean;
  /** How long the board has been in front of the player while the day's result could improve. */
  readonly spentMs: number;
  /** Only earlier releases noted one. Where they kept no more than a run with help, it is that run. */
  readonly firstTry?: KeptResult;
}

export const NO_RECORD: CourseRecord = { onTheDay: false, isClosed: false, spentMs: 0 };

type PackedRecord = [
  /** `d` for `onTheDay`, and `c` for `isClosed`. */
  notes: string,
  /** It is null where the day's result is the best. */
  best?: PackedResult | null,
  dayResult?: PackedResult | null,
  spentMs?: number | null,
  firstTry?: PackedResult | null,
];

/** The records of several courses, by their keys. */
export type Shelf = Readonly<Record<string, PackedRecord>>;

const isPackedRecord = (value: unknown): boolean =>
  Array.isArray(value) &&
  typeof value[0] === 'string' &&
  isPackedResult(value[1]) &&
  isPackedResult(value[2]) &&
  isCount(value[3] ?? 0) &&
  isPackedResult(value[4]);

/** A result of no points is a crash or had help, and one without a par is only its points. */
const asBest = (dayResult: DayResult | undefined): KeptResult | undefined =>
  dayResult?.points && dayResult.par !== undefined
    ? { score: dayResult.score, par: dayResult.par, run: dayResult.run }
    : undefined;

function pack(record: CourseRecord): PackedRecord {
  const { best, dayResult, onTheDay, isClosed, spentMs, firstTry } = record;
  const same = asBest(dayResult);
  const isBestApart = best && !(best.score === same?.score && best.par === same.par);
  return withoutNullsAtEnd<PackedRecord>([
    (onTheDay ? 'd' : '') + (isClosed ? 'c' : ''),
    isBestApart ? packResult(best) : null,
    dayResult ? packResult(dayResult) : null,
    // At par the time has stopped for good, and the result has its own.
    (dayResult?.points !== POINTS_AT_PAR && spentMs) || null,
    firstTry ? packResult(firstTry) : null,
  ]);
}

export const wasOnTheDay = ([notes]: PackedRecord): boolean => notes.includes('d');

export function unpackRecord(packed: PackedRecord): CourseRecord {
  const [notes, best, packedDay, spentMs, first] = packed;
  const dayResult = packedDay ? unpackDayResult(packedDay) : undefined;
  return {
    best: best ? unpackResult(best) : asBest(dayResult),
    dayResult,
    onTheDay: wasOnTheDay(packed),
    isClosed: notes.includes('c'),
    spentMs: spentMs ?? 0,
    firstTry: first ? unpackResult(first) : undefined,
  };
}

export const mergeRecords = (game: GameInfo, a: CourseRecord, b: CourseRecord): CourseRecord => ({
  best: betterResult(game, a.best, b.best),
  dayResult: betterDayResult(game, a.dayResult, b.dayResult),
  onTheDay: a.onTheDay || b.onTheDay,
  isClosed: a.isClosed || b.isClosed,
  spentMs: Math.max(a.spentMs, b.spentMs),
  firstTry: betterResult(game, a.firstTry, b.firstTry),
});

function mergeShelves(ours: Shelf, theirs: Shelf, [game = '']: Path): Shelf {
  const merged = { ...ours };
  for (const [key, record] of Object.entries(theirs)) {
    const info = versionFor(VERSIONS, { game, version: versionIn(key) }) ?? latestInfo(game);
    merged[key] = pack(mergeRecords(info, unpackRecord(ours[key] ?? record), unpackRecord(record)));
  }
  return merged;
}

export const isMonth = (shelf: string): boolean => /^\d{4}-(0[1-9]|1[0-2])$/.test(shelf);

const ShelfSchema = longRecord<PackedRecord>((key) => /^\d+(&|$)/.test(key), isPackedRecord);

/** A game has a shelf for each month of dailies, one for other seeds and one for drawn levels. */
export const courseRecords: Collection<Shelf> = {
  prefix: 'results',
  schema: (path) =>
    isGamePath(path, 1) && (['seed', 'drawn'].includes(path[1]!) || isMonth(path[1]!))
      ? ShelfSchema
      : undefined,
  merge: mergeShelves,
};

const pathOf = ({ game, day, results }: Course): Path => [game, day?.slice(0, 7) ?? results];

export function recordOf(course: Course): CourseRecord {
  if (!['day', 'seed', 'drawn'].includes(course.results)) return NO_RECORD;
  const packed = entry(courseRecords, ...pathOf(course)).read()?.[course.key];
  return packed ? unpackRecord(packed) : NO_RECORD;
}

/** What has to be merged, and where, to add to a course's record. */
export const recordUpdate = (
  course: Course,
  update: Partial<CourseRecord>,
): { path: Path; data: Shelf } => ({
  path: pathOf(course),
  data: { [course.key]: pack({ ...NO_RECORD, ...update }) },
});

export function addToRecord(course: Course, update: Partial<CourseRecord>): void {
  const { path, data } = recordUpdate(course, update);
  entry(courseRecords, ...path).merge(data);
}

/** For each game. It holds the runs of about a year of a puzzle, or a month or two of Snake. */
export const RUN_CHARACTERS_KEPT = 20_000;

const withoutRun = <R extends KeptResult>(result: R | undefined): R | undefined =>
  result && { ...result, run: undefined };

/** Results are kept for ever. Their runs give way, those of the oldest days first, but for one that is spared. */
export function dropOldRuns(game: string, sparedKey?: string): void {
  let characters = 0;
  const months = entries(courseRecords, game).filter(({ path }) => isMonth(path[1]!));
  for (const { path, data } of months.toReversed()) {
    const stripped: Record<string, PackedRecord> = {};
    for (const key of Object.keys(data).sort().reverse()) {
      const record = unpackRecord(data[key]!);
      const { best, dayResult, firstTry } = record;
      const runs = [...new Set([best?.run, dayResult?.run, firstTry?.run])].join('');
      characters += runs.length;
      if (!runs || characters <= RUN_CHARACTERS_KEPT || key === sparedKey) continue;
      stripped[key] = pack({
        ...record,
        best: withoutRun(best),
        dayResult: withoutRun(dayResult),
        firstTry: withoutRun(firstTry),
      });
    }
    if (Object.keys(stripped)[0]) entry(courseRecords, ...path).write({ ...data, ...stripped });
  }
}
