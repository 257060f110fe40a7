// The one place that decides what a run counts for. These five sentences are all of it:
//
// 1. A run with help counts for nothing.
// 2. Any other run counts for the best and the medal of its course. An arcade board that could be
//    rehearsed keeps only its own best.
// 3. The day's result in a puzzle is the best finish on that day.
// 4. Being shown a way closes that day's result.
// 5. Equal results are ordered by time.
import { compareDayResults, type DayResult, POINTS_AT_PAR, pointsFor } from '../core/day-result';
import { isMatch, NO_RESULT, type Outcome, rank, type Result } from '../core/game';
import { type Medal, medalFor } from '../core/medals';
import type { Run } from '../core/run';
import type { CourseRecord } from '../data/course-records';
import type { Course, Results } from '../data/courses';
import type { Day } from '../data/day';
import { infoOf } from '../games/catalog';
import type { Session } from './session';

/** A run as far as it has come. */
export interface Played {
  readonly run: Run;
  readonly result: Result;
  readonly outcome: Outcome | null;
}

/** What is stored of the course. Its best may come from the records. */
interface Known extends Pick<CourseRecord, 'dayResult' | 'isClosed' | 'spentMs'> {
  readonly best?: Result;
}

/** How a day's result stands. It is `ahead` before that day, and `over` after it. */
export type DayState = 'ahead' | 'open' | 'par' | 'closed' | 'over';

export interface Verdict {
  readonly course: Course;
  /** Where the run's result goes, if it comes to one. */
  readonly countsFor: Results;
  /** Whether a result there earns a medal. */
  readonly earnsMedal: boolean;
  /** Whether the run is saved until it ends. What only shows a way is not. */
  readonly isSaved: boolean;
  /** Whether the run is a round in a match of two friends. */
  readonly isRound: boolean;
  /** Whether a move keeps the streak. */
  readonly keepsStreak: boolean;
  /** It is present on the course of a day's puzzle. */
  readonly dayState: DayState | undefined;
  readonly closesDay: boolean;

  /** Whether the run has ended in a way that counts. In a puzzle only a finish does. */
  readonly isResult: boolean;
  readonly medal: Medal;
  readonly isNewBest: boolean;
  /** It is present if the run is the day's result from now on. */
  readonly dayResult: DayResult | undefined;
}

export function dayStateOf(
  { day, isPuzzle }: Course,
  known: Known,
  today: Day,
): DayState | undefined {
  if (!day || !isPuzzle) return undefined;
  if (day < today) return 'over';
  if (known.dayResult?.points === POINTS_AT_PAR) return 'par';
  if (known.isClosed) return 'closed';
  return day > today ? 'ahead' : 'open';
}

/** While a day's result can still improve, its time runs, and no way is shown without asking. */
export const isAtStake = (state: DayState | undefined): boolean =>
  state === 'open' || state === 'ahead';

/** Whether opening the session is enough to show the player a way. */
export const showsWay = ({ purpose }: Session): boolean =>
  purpose === 'watch' || purpose === 'review';

function improvedDayResult({ run, result }: Played, known: Known): DayResult | undefined {
  const game = infoOf(run);
  const seconds = Math.round(known.spentMs / 1000);
  const own = { ...result, points: pointsFor(game, result), seconds };
  return !known.dayResult || compareDayResults(game, own, known.dayResult) < 0 ? own : undefined;
}

/**
 * The part of a verdict that needs nothing stored, and so holds for a replay or a friend's run as well.
 * `end` is the run's result, once it has ended.
 */
export function judgeOnCourse(
  course: Course,
  run: Run,
  end: Result | undefined,
): Pick<Verdict, 'countsFor' | 'earnsMedal' | 'isResult' | 'medal'> {
  const countsFor = run.help ? 'none' : course.results;
  const isKept = countsFor !== 'none' && countsFor !== 'tally';
  const earnsMedal = isKept && (course.isPuzzle || countsFor !== 'seed');
  const isResult = isKept && end !== undefined && (!course.isPuzzle || end.par !== undefined);
  const medal = isResult && earnsMedal ? medalFor(infoOf(run), run.options, end) : 0;
  return { countsFor, earnsMedal, isResult, medal };
}

/** `today` is the day on which the visit was opened, so a puzzle that is opened at 23:59 counts for it. */
export function judge(session: Session, played: Played, known: Known, today: Day): Verdict {
  const { course, purpose, ghosts } = session;
  const { run, result, outcome } = played;
  const game = infoOf(run);
  const onCourse = judgeOnCourse(course, run, outcome ? result : undefined);
  const { countsFor, isResult } = onCourse;
  // A game against the computer keeps no result, but its score can still pass those before it.
  const canBeBest = isResult || (countsFor === 'tally' && outcome !== null);
  // The first result on a board has nothing to beat, but the first among the records is one.
  const toBeat = known.best ?? (countsFor === 'records' ? NO_RESULT : undefined);
  const dayState = dayStateOf(course, known, today);
  return {
    ...onCourse,
    course,
    isSaved: !showsWay(session),
    isRound: purpose === 'play' && ghosts.length === 0 && isMatch(game, run.options),
    keepsStreak: purpose === 'play' && course.results === 'day' && course.day === today,
    dayState,
    closesDay: isAtStake(dayState) && (showsWay(session) || run.help === 'hint'),
    isNewBest: canBeBest && toBeat !== undefined && rank(game, result, toBeat) < 0,
    dayResult: isResult && dayState === 'open' ? improvedDayResult(played, known) : undefined,
  };
}
