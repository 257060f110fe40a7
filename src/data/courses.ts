// The one record of each course, whichever way the player came to that course.
import { courseName, versionIn, versionSuffix } from '../core/course';
import { NO_RESULT, type Result, versionFor } from '../core/game';
import { type Medal, medalFor, PLATINUM } from '../core/medals';
import { sameOptions } from '../core/options';
import type { Setup } from '../core/run';
import { infoOf, latestInfo, recordedCourse, VERSIONS } from '../games/catalog';
import { ageOf } from './age';
import { type Collection, entry, type Path, type Stored } from './collection';
import {
  type CourseRecord,
  isPackedRecord,
  mergeRecords,
  pack,
  type PackedRecord,
  unpack,
} from './course-record';
import { dayOfSetup } from './daily-setups';
import { isDay } from './day';
import { hasEnded } from './ended';
import { longRecord } from './long-record';
import { idBefore, newRunId, timeOfId } from './run-ids';
import { isGamePath } from './schemas';

/** The records of several courses, by their names. */
export type CourseRecords = Readonly<Record<string, PackedRecord>>;

const OTHER_COURSES_KEPT = 1000;

function mergeAll(ours: CourseRecords, theirs: CourseRecords, [game = '']: Path): CourseRecords {
  const merged = { ...ours };
  for (const [name, record] of Object.entries(theirs)) {
    const info = versionFor(VERSIONS, { game, version: versionIn(name) }) ?? latestInfo(game);
    merged[name] = pack(mergeRecords(info, unpack(ours[name] ?? record), unpack(record)));
  }
  return merged;
}

const MonthSchema = longRecord<PackedRecord>(/^(0[1-9]|[12]\d|3[01])(&|$)/, isPackedRecord);

/** The courses of dailies are kept for ever. A month is one entry, so that years open quickly. */
export const dailyCourses: Collection<CourseRecords> = {
  prefix: 'days',
  format: 3,
  schema: (path) => (isGamePath(path, 1) && isDay(`${path[1]}-01`) ? MonthSchema : undefined),
  merge: mergeAll,
};

/** Of all other courses, each game keeps those that were first met most lately. */
export const otherCourses: Collection<CourseRecords> = {
  prefix: 'tried',
  schema: (path) =>
    isGamePath(path, 0) ? longRecord<PackedRecord>(/^\d+(&|$)/, isPackedRecord) : undefined,
  merge(ours, theirs, path) {
    const latestFirst = Object.entries(mergeAll(ours, theirs, path)).sort(
      ([, [, , a]], [, [, , b]]) => ageOf(timeOfId(a)) - ageOf(timeOfId(b)),
    );
    return Object.fromEntries(latestFirst.slice(0, OTHER_COURSES_KEPT));
  },
};

function locateRecord(played: Setup): { stored: Stored<CourseRecords>; name: string } {
  const setup = recordedCourse(played);
  const game = infoOf(setup);
  const day = dayOfSetup(setup);
  if (!day) return { stored: entry(otherCourses, game.id), name: courseName(game, setup) };
  // These names are kept for ever, so a number stands for the day's options: 0 for the oldest.
  const edition = game
    .dailyOptions(day)
    .toReversed()
    .findIndex((options) => sameOptions(game.options, options, setup.options));
  return {
    stored: entry(dailyCourses, game.id, day.slice(0, 7)),
    name: day.slice(8) + (edition > 0 ? `&${edition}` : '') + versionSuffix(game.version),
  };
}

/** Undefined for a course that the player has neither tried nor been shown. */
export function courseRecord(setup: Setup): CourseRecord | undefined {
  const { stored, name } = locateRecord(setup);
  const packed = stored.read()?.[name];
  return packed && unpack(packed);
}

/** Merges an update into a course's record. Returns whether the change will outlast the page. */
export function addToRecord(
  setup: Setup,
  update: Partial<CourseRecord> & { firstId: string },
): boolean {
  const { stored, name } = locateRecord(setup);
  const blank = {
    first: null,
    best: NO_RESULT,
    onTheDay: false,
    isRouteSeen: false,
    hasResult: false,
    hasEndedWithHelp: false,
    hasPlatinum: false,
  };
  return stored.merge({ [name]: pack({ ...blank, ...update }) });
}

/** Whether the run with this id is the first try at its course, or will be once it makes a move. */
export const isFirstTry = (setup: Setup, id: string): boolean =>
  (courseRecord(setup)?.firstId ?? id) === id;

export const hasSeenRoute = (setup: Setup): boolean => courseRecord(setup)?.isRouteSeen ?? false;

/**
 * Notes that a run is being played, which spends the first try. If another run is the first try and
 * is still under way, that one loses its claim, since the player now learns what lies ahead of it.
 */
export function noteTry(setup: Setup, id: string, onTheDay: boolean): void {
  const known = courseRecord(setup);
  const first = known?.firstId ?? id;
  const isOvertaken = first !== id && !known?.first && !hasEnded(setup.game, first);
  const firstId = isOvertaken ? idBefore(first) : first;
  if (firstId !== known?.firstId || (onTheDay && !known.onTheDay))
    addToRecord(setup, { firstId, onTheDay });
}

export function noteResult(setup: Setup, id: string, result: Result): void {
  const firstId = courseRecord(setup)?.firstId ?? id;
  const medalAt = ({ options }: Setup): Medal => medalFor(infoOf(setup), options, result);
  addToRecord(setup, {
    firstId,
    hasPlatinum: medalAt(setup) === PLATINUM && medalAt(recordedCourse(setup)) < PLATINUM,
    first: firstId === id ? result : null,
    best: result,
    hasResult: true,
  });
}

export function noteEndWithHelp(setup: Setup, id: string): void {
  addToRecord(setup, { firstId: courseRecord(setup)?.firstId ?? id, hasEndedWithHelp: true });
}

export function noteRouteSeen(setup: Setup): void {
  const known = courseRecord(setup);
  if (!known?.isRouteSeen)
    addToRecord(setup, { firstId: known?.firstId ?? newRunId(), isRouteSeen: true });
}
