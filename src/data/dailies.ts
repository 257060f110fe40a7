// The records of courses, as seen from the calendar.
import { versionIn } from '../core/course';
import { better, type GameInfo, NO_RESULT, type Result } from '../core/game';
import type { Setup } from '../core/run';
import { entries } from './collection';
import { type CourseRecord, unpackResult } from './course-record';
import { courseRecord, type CourseRecords, dailyCourses } from './courses';
import { dailySetups } from './daily-setups';
import { type Day, numberOf, today } from './day';
import { savedRun, slotOn } from './saves';

/** Whether a day's course was played on another date. A race with a friend today does not count. */
function wasPlayedOffTheDay(setup: Setup, day: Day): boolean {
  const record = courseRecord(setup);
  if (!record) return false;
  if (record.hasResult && day < today()) return true;
  return savedRun(setup.game, slotOn('daily', setup)).read() !== undefined;
}

/**
 * The course of a day on this device, if the game has one. A day that was begun on the course that
 * an earlier release gave for it stays that course.
 */
export function dailySetup(game: string, day: Day): Setup | undefined {
  const setups = dailySetups(game, day);
  if (setups.length < 2) return setups[0];
  return (
    setups.find((setup) => courseRecord(setup)?.onTheDay) ??
    setups.find((setup) => wasPlayedOffTheDay(setup, day)) ??
    setups[0]
  );
}

export function dayResult(game: string, day: Day): CourseRecord | undefined {
  const setup = dailySetup(game, day);
  return setup && courseRecord(setup);
}

/** All daily results under one version of a game's rules, in brief. */
interface Summary {
  best: Result;
  /** Medals go by par, so the highest one is among these. */
  readonly bestByPar: Map<number | undefined, Result>;
  hasPlatinum: boolean;
  /** The days that were played on their own date, counted from 1970. */
  readonly onTheDay: number[];
  /** How many days have a score from before games were counted. */
  uncounted: number;
}

function addMonth(summary: Summary, game: GameInfo, month: string, records: CourseRecords): void {
  const dayBefore = numberOf(`${month}-01`) - 1;
  for (const name in records) {
    if (versionIn(name) !== game.version) continue;
    const [packedBest, onTheDay, firstId, , notes] = records[name]!;
    const best = unpackResult(packedBest);
    summary.bestByPar.set(best.par, better(game, summary.bestByPar.get(best.par) ?? best, best));
    summary.best = better(game, summary.best, best);
    if (notes?.includes('p')) summary.hasPlatinum = true;
    if (onTheDay) summary.onTheDay.push(dayBefore + parseInt(name));
    if (best.score > 0 && !firstId) summary.uncounted++;
  }
}

/** An entry that has not changed is read as the same object, which shows that a summary still holds. */
const summaries = new Map<GameInfo, { months: readonly CourseRecords[]; summary: Summary }>();

export function summaryOfDays(game: GameInfo): Summary {
  const stored = entries(dailyCourses, game.id);
  const months = stored.map(({ data }) => data);
  const known = summaries.get(game);
  if (known?.months.length === months.length && known.months.every((one, at) => one === months[at]))
    return known.summary;

  const summary: Summary = {
    best: NO_RESULT,
    bestByPar: new Map(),
    hasPlatinum: false,
    onTheDay: [],
    uncounted: 0,
  };
  for (const { path, data } of stored) addMonth(summary, game, path[1]!, data);
  summaries.set(game, { months, summary });
  return summary;
}
