// The lines that say whose run this is, what it counts for, and which day it belongs to.
import { isAtPar, rank } from '../../core/game';
import { currentStreak } from '../../data/dailies';
import { today } from '../../data/day';
import { hasAnyEnded } from '../../data/ended';
import type { Visit } from '../../play/visit';
import type { Scene } from '../cabinet';
import { dayWords } from '../dates';
import { dayResultLines } from '../result-words';
import { otherSavedRuns } from '../saved-runs';
import { HELP_NOTES } from '../words';
import { ghostNote } from './race-words';

function dayNote(visit: Visit, day: string): string | undefined {
  const { openedOn, course, record } = visit;
  const lacks = course.isPuzzle ? 'no points' : 'no streak';
  if (visit.hasReceipt) {
    if (day === openedOn || (day < openedOn && record.dayResult)) return undefined;
    return day < openedOn ? `A past day: ${lacks}` : `A future day: ${lacks}`;
  }
  if (day === openedOn) return day === today() ? "Today's daily" : `Daily of ${dayWords(day)}`;
  return `Daily of ${dayWords(day)}, ${day < openedOn ? 'a past day' : 'a future day'}: ${lacks}`;
}

function courseNote(visit: Visit): string | undefined {
  const { session, course, verdict, loop, ghosts } = visit;
  if (session.purpose !== 'play') return undefined;
  if (course.day) return dayNote(visit, course.day);
  if (verdict.countsFor === 'seed' && !verdict.earnsMedal)
    return 'This board can be rehearsed, so it earns no medal';
  const canBeBeaten = verdict.earnsMedal && ghosts.some(({ last }) => !isAtPar(last.result));
  return canBeBeaten && loop.phase !== 'over' ? 'A better run sets a record' : undefined;
}

function dayResultNotes(visit: Visit): string[] {
  const { session, verdict, record, loop } = visit;
  if (session.purpose !== 'play') return [];
  const { game } = loop.cursor;
  const { best, dayResult } = record;
  // A best from before the day, or from a later try under earlier rules, gave no points.
  const isBestUncounted =
    verdict.dayState === 'open' && best && dayResult && rank(game, best, dayResult) < 0;
  return [
    ...dayResultLines(game, record).slice(visit.hasReceipt && dayResult ? 1 : 0),
    ...(isBestUncounted ? ['Finish again, and it counts'] : []),
  ];
}

export function streakOf({ record, ending, session }: Visit): number {
  const isTold = ending && record.onTheDay && session.purpose === 'play';
  return isTold ? currentStreak() : 0;
}

/** The menu's card mentions a saved race or practice and leads here, so the caption says where it is. */
const savedNote = (visit: Visit): string | undefined =>
  visit.replaces ? undefined : otherSavedRuns(visit)[0] && 'A saved run waits under Options';

/** Par stands above the board from the first second, and is explained until a run has ended in that game. */
const parNote = ({ visit, frame }: Scene): string | undefined =>
  frame.phase === 'ready' && frame.par && !hasAnyEnded(visit.run.game)
    ? 'Par is the best possible'
    : undefined;

export function captions(scene: Scene): string[] {
  const { cabinet, visit, frame } = scene;
  const { run, loop } = visit;
  const isWaiting = frame.phase === 'ready' || frame.phase === 'paused';
  const ownCaption = cabinet.words.caption(scene);
  const help = run.help && HELP_NOTES[run.help];
  // During play there is little to read. While the computer plays, the panel says so already.
  if (loop.isRunning) return [ownCaption, loop.hasPeople && help].flatMap((line) => line || []);
  // A receipt has rows for the streak and the day's result.
  const streak = visit.hasReceipt ? 0 : streakOf(visit);
  return [
    courseNote(visit),
    isWaiting && savedNote(visit),
    ...dayResultNotes(visit),
    streak && `Streak ${streak}`,
    !visit.hasReceipt && cabinet.words.name(frame.view),
    ownCaption,
    parNote(scene),
    isWaiting && ghostNote(scene),
    help,
  ].flatMap((line) => line || []);
}
