// The lines that say whose run this is, whether it counts, and which day it belongs to.
import { hasBest } from '../../core/game';
import { courseRecord, isFirstTry } from '../../data/courses';
import { today } from '../../data/day';
import { daysPlayed, streakOn } from '../../data/streak';
import { hasSecretRoute } from '../../games/catalog';
import type { Visit } from '../../play/visit';
import type { Scene } from '../cabinet';
import { dayWords } from '../dates';
import { isUnbeatable, resultWords } from '../result-words';
import { otherSavedRuns } from '../saved-runs';
import { HELP_NOTES } from '../words';
import { isDayCard } from './day-card';
import { ghostNote } from './race-words';

function modeNote(visit: Visit): string | undefined {
  const { mode, run, loop, ghosts } = visit;
  const { game } = loop.cursor;
  if (mode.kind === 'daily') {
    const when = mode.day < today() ? 'a past day' : 'a future day: no streak';
    if (isDayCard(visit)) return mode.day > today() ? 'A future day: no streak' : undefined;
    return mode.day === today() ? "Today's daily" : `Daily of ${dayWords(mode.day)}, ${when}`;
  }
  if (mode.kind === 'challenge' && hasBest(game, run.options))
    return 'A fixed board sets no record';
  const canBeBeaten = ghosts.some(({ last }) => !isUnbeatable(last.result));
  if (mode.kind === 'own' && canBeBeaten && !loop.isRunning && loop.phase !== 'over')
    return 'A better run sets a record';
  if (mode.kind === 'watch' && hasSecretRoute(run))
    return 'Your further tries at this course are assisted';
  return undefined;
}

/** Whether tries at this run's course are told apart, as they are for dailies and puzzles. */
export const countsTries = ({ mode, run }: Visit): boolean =>
  mode.kind === 'daily' || hasSecretRoute(run);

/** A daily says which try it is from the start, and any other puzzle at its end. */
function tryNote(visit: Visit): string | undefined {
  const { mode, run, id, ending } = visit;
  if (run.help || !countsTries(visit) || (mode.kind !== 'daily' && !ending)) return undefined;
  if (isFirstTry(run, id)) return 'First try';
  const first = courseRecord(run)?.first;
  if (!first) return 'A later try';
  return `First try: ${resultWords(visit.loop.cursor.game, first)}`;
}

function streakNote({ mode, run, ending }: Visit): string | undefined {
  if (mode.kind !== 'daily' || !ending || !courseRecord(run)?.onTheDay) return undefined;
  const days = streakOn(today(), daysPlayed());
  return days > 0 ? `Streak ${days}` : undefined;
}

/** The menu's card mentions a saved race or practice and leads here, so the caption says where it is. */
const savedNote = (visit: Visit): string | undefined =>
  otherSavedRuns(visit)[0] && 'A saved run waits under More';

export function captions(scene: Scene): string[] {
  const { cabinet, visit, frame } = scene;
  const { run, loop } = visit;
  const isWaiting = frame.phase === 'ready' || frame.phase === 'paused';
  // While the computer plays, the panel says so already.
  const tellsOfHelp = loop.hasPeople || !loop.isRunning;
  return [
    modeNote(visit),
    isWaiting ? savedNote(visit) : undefined,
    tryNote(visit),
    streakNote(visit),
    isDayCard(visit) ? undefined : cabinet.words.name(frame.view),
    cabinet.words.caption(scene),
    isWaiting ? ghostNote(scene) : undefined,
    run.help && tellsOfHelp ? HELP_NOTES[run.help] : undefined,
  ].flatMap((line) => line ?? []);
}
