// A player's results in the day's puzzles, week by week.
import { BadInput, orRefusal } from '../../core/bad-input';
import { betterDayResult, type DayResult } from '../../core/day-result';
import type { Run } from '../../core/run';
import { weekdayOf } from '../../core/week';
import { DAILY_PUZZLES, isGame, latestInfo, versionsOf } from '../../games/catalog';
import { dayRecord, summaryOfDays } from '../dailies';
import { type Day, dayNumbered, daysOfWeek, isDay, mondayOf, seedOf } from '../day';
import {
  isPackedResult,
  type PackedResult,
  packResult,
  runOfText,
  unpackDayResult,
} from '../kept-runs';
import { isRecordOf, longRecord } from '../schemas';

/** For each puzzle, its seven days from Monday. */
export type Week = Readonly<Record<string, readonly (PackedResult | null)[]>>;
/** By their Mondays. */
export type Weeks = Readonly<Record<Day, Week>>;

const isDays = (days: unknown): boolean =>
  Array.isArray(days) && days.length === 7 && days.every(isPackedResult);

const isWeek = (value: unknown): boolean => isRecordOf(value, isGame, isDays);

export const WeeksSchema = longRecord<Week>(isDay, isWeek);

export function resultIn(week: Week | undefined, game: string, day: Day): DayResult | undefined {
  const packed = week?.[game]?.[weekdayOf(day)];
  return packed ? unpackDayResult(packed) : undefined;
}

/** The results in all puzzles of one day, which is counted from Monday. */
export const resultsOn = (week: Week | undefined, weekday: number): DayResult[] =>
  DAILY_PUZZLES.map((game) => week?.[game]?.[weekday])
    .filter((packed) => !!packed)
    .map(unpackDayResult);

/** The week of whatever results a function gives. */
export const weekOf = (
  monday: Day,
  resultOn: (game: string, day: Day) => DayResult | undefined,
): Week =>
  Object.fromEntries(
    DAILY_PUZZLES.map((game) => [
      game,
      daysOfWeek(monday).map((day) => {
        const result = resultOn(game, day);
        return result ? packResult(result) : null;
      }),
    ]),
  );

export const resultsIn = (week: Week): DayResult[] =>
  Object.values(week).flatMap((days) => days.flatMap((one) => (one ? unpackDayResult(one) : [])));

export const datedResults = (weeks: Weeks): { game: string; day: Day; result: DayResult }[] =>
  Object.entries(weeks).flatMap(([monday, week]) =>
    DAILY_PUZZLES.flatMap((game) =>
      daysOfWeek(monday).flatMap((day) => {
        const result = resultIn(week, game, day);
        return result ? { game, day, result } : [];
      }),
    ),
  );

/** The run of a result, if that is still kept. A file can bring one that is damaged, and its points still count. */
export function runOfResult({ run }: DayResult, game: string, day: Day): Run | undefined {
  if (run === undefined) return undefined;
  const read = orRefusal(() => runOfText(run, { game, seed: seedOf(day) }));
  return read instanceof BadInput ? undefined : read;
}

/** Of two results on one day the better stands, so weeks merge in any order. */
export function mergeWeeks(ours: Weeks, theirs: Weeks): Weeks {
  const all = { ...ours };
  for (const [monday, week] of Object.entries(theirs))
    all[monday] = weekOf(monday, (game, day) =>
      betterDayResult(
        latestInfo(game),
        resultIn(ours[monday], game, day),
        resultIn(week, game, day),
      ),
    );
  return Object.fromEntries(Object.entries(all).sort(([a], [b]) => a.localeCompare(b)));
}

export const withoutRuns = (week: Week): Week =>
  Object.fromEntries(
    Object.entries(week).map(([game, days]) => [
      game,
      days.map((one) => (one?.[2] ? packResult({ ...unpackDayResult(one), run: undefined }) : one)),
    ]),
  );

/** The player's own week is stored nowhere: it is read from the records of its days. */
export const ownWeek = (monday: Day): Week =>
  weekOf(monday, (game, day) => dayRecord(game, day).dayResult);

export function ownMondays(): Day[] {
  const days = DAILY_PUZZLES.flatMap(versionsOf).flatMap(
    (game) => summaryOfDays(game).daysWithPoints,
  );
  // Day 4 since 1970 was a Monday. One day of each week is enough to name it.
  const oneOfEachWeek = new Map(days.map((day) => [Math.floor((day - 4) / 7), day]));
  return [...oneOfEachWeek.values()].map((day) => mondayOf(dayNumbered(day)));
}
