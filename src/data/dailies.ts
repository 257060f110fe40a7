// The records of courses, as seen from the calendar.
import { better, type GameInfo, NO_RESULT, type Result } from '../core/game';
import { type Medal, medalFor } from '../core/medals';
import { withDefaults } from '../core/options';
import type { Run } from '../core/run';
import { versionIn } from '../core/setup-names';
import { DAILY_GAMES, latestInfo } from '../games/catalog';
import { entries, entry, pathsIn } from './collection';
import {
  type CourseRecord,
  courseRecords,
  isMonth,
  mergeRecords,
  NO_RECORD,
  type Shelf,
  unpackRecord,
  wasOnTheDay,
} from './course-records';
import { type Day, dayNumbered, numberOf, seedOf, today } from './day';
import { runOfText } from './kept-runs';
import { streakOn } from './streak';

/** All that is known of a game on one day, also on a course that an earlier release gave for that day. */
export function dayRecord(game: string, day: Day): CourseRecord {
  const month = entry(courseRecords, game, day.slice(0, 7)).read() ?? {};
  const seed = seedOf(day);
  return Object.keys(month)
    .filter((key) => parseInt(key) === seed)
    .reduce(
      (all, key) => mergeRecords(latestInfo(game), all, unpackRecord(month[key]!)),
      NO_RECORD,
    );
}

/** Whether a run on that day's course has counted for anything. */
export const isPlayed = ({ onTheDay, best, firstTry }: CourseRecord): boolean =>
  onTheDay || Boolean(best ?? firstTry);

const medalOfDaily = (game: GameInfo, best: Result): Medal =>
  medalFor(game, withDefaults(game.options), best);

export function dailyMedal(game: string, day: Day): Medal {
  const { best } = dayRecord(game, day);
  return best ? medalOfDaily(latestInfo(game), best) : 0;
}

const bestRunText = (game: string, day: Day): string | undefined => {
  const { best, firstTry } = dayRecord(game, day);
  return (best ?? firstTry)?.run;
};

export const hasBestRun = (game: string, day: Day): boolean => bestRunText(game, day) !== undefined;

/** The day's best run, if that is still kept. */
export function bestRunOfDay(game: string, day: Day): Run | undefined {
  const text = bestRunText(game, day);
  return text === undefined ? undefined : runOfText(text, { game, seed: seedOf(day) });
}

/** Gives the day of each key on a month's shelf. A course's key begins with its seed, which is its date. */
function dayReaderFor(month: string): (key: string) => number {
  const dayBefore = numberOf(`${month}-01`) - 1;
  return (key) => dayBefore + (parseInt(key) % 100);
}

/** All daily results under one version of a game's rules, in brief. Days are counted from 1970. */
interface Summary {
  readonly best: Result;
  readonly medal: Medal;
  readonly daysWithPoints: readonly number[];
}

function summarise(game: GameInfo, months: readonly { month: string; shelf: Shelf }[]): Summary {
  const daysWithPoints: number[] = [];
  // Medals go by par, so the highest one is among these.
  const bestByPar = new Map<number | undefined, Result>();
  for (const { month, shelf } of months) {
    const dayOfKey = dayReaderFor(month);
    for (const key in shelf) {
      if (versionIn(key) !== game.version) continue;
      const { best, dayResult } = unpackRecord(shelf[key]!);
      if (best) bestByPar.set(best.par, better(game, bestByPar.get(best.par) ?? best, best));
      if (dayResult) daysWithPoints.push(dayOfKey(key));
    }
  }
  const bests = [...bestByPar.values()];
  return {
    best: bests.reduce((a, b) => better(game, a, b), NO_RESULT),
    medal: Math.max(0, ...bests.map((best) => medalOfDaily(game, best))),
    daysWithPoints,
  };
}

/** An entry that has not changed is read as the same object, which shows that a summary still holds. */
const summaries = new Map<GameInfo, { shelves: readonly Shelf[]; summary: Summary }>();

export function summaryOfDays(game: GameInfo): Summary {
  const stored = entries(courseRecords, game.id);
  const shelves = stored.map(({ data }) => data);
  const known = summaries.get(game);
  if (
    known?.shelves.length === shelves.length &&
    known.shelves.every((one, at) => one === shelves[at])
  )
    return known.summary;
  const months = stored.flatMap(({ path: [, month = ''], data }) =>
    isMonth(month) ? { month, shelf: data } : [],
  );
  const summary = summarise(game, months);
  summaries.set(game, { shelves, summary });
  return summary;
}

/** The days of a month on which a game's daily was played on its own date. */
function daysPlayedIn(game: string, month: string): number[] {
  const shelf = entry(courseRecords, game, month).read() ?? {};
  return Object.keys(shelf)
    .filter((key) => wasOnTheDay(shelf[key]!))
    .map(dayReaderFor(month));
}

/** The days on which the daily of any of these games was played on its own date. */
export const daysPlayed = (games = DAILY_GAMES): ReadonlySet<number> =>
  new Set(
    games.flatMap((game) =>
      pathsIn(courseRecords, game).flatMap(([, month = '']) =>
        isMonth(month) ? daysPlayedIn(game, month) : [],
      ),
    ),
  );

/** It reads only the months that the streak reaches, and of those only as many games as it takes. */
export function currentStreak(): number {
  const known = new Set<number>();
  const isFoundIn = (game: string, day: number): boolean => {
    for (const other of daysPlayedIn(game, dayNumbered(day).slice(0, 7))) known.add(other);
    return known.has(day);
  };
  return streakOn(today(), {
    has: (day) => known.has(day) || DAILY_GAMES.some((game) => isFoundIn(game, day)),
  });
}
