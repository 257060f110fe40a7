// The lines that say whose run this is, whether it counts, and which day it belongs to.
import { hasBest } from '../../core/game';
import { courseRecord, isFirstTry } from '../../data/courses';
import { today } from '../../data/day';
import { daysPlayed, streakOn } from '../../data/streak';
import { hasSecretRoute } from '../../games/catalog';
import type { Visit } from '../../play/visit';
import type { Scene } from '../cabinet';
import { isCrash, isUnbeatable } from '../result-words';
import { HELP_NOTES } from '../words';
import { ghostNote } from './race-words';

function modeNote({ mode, run, loop, ghosts }: Visit): string | undefined {
  const { game } = loop.cursor;
  if (mode.kind === 'daily') {
    if (mode.day === today()) return `Daily challenge, ${mode.day}`;
    return `Daily of ${mode.day}, ${mode.day < today() ? 'a past day' : 'a future day: no streak'}`;
  }
  if (mode.kind === 'challenge' && hasBest(game, run.options)) return 'A known seed sets no record';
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
  const verb = isCrash(visit.loop.cursor.game, first) ? 'crashed with' : 'scored';
  return `First try ${verb} ${first.score}`;
}

function streakNote({ mode, run, ending }: Visit): string | undefined {
  if (mode.kind !== 'daily' || !ending || !courseRecord(run)?.onTheDay) return undefined;
  const days = streakOn(today(), daysPlayed());
  return days > 0 ? `Streak ${days}` : undefined;
}

export function captions(scene: Scene): string[] {
  const { cabinet, visit, frame } = scene;
  const { run, loop } = visit;
  const isWaiting = frame.phase === 'ready' || frame.phase === 'paused';
  // While the computer plays, the panel says so already.
  const tellsOfHelp = loop.hasPeople || !loop.isRunning;
  return [
    modeNote(visit),
    tryNote(visit),
    streakNote(visit),
    cabinet.words.name(frame.view),
    cabinet.words.caption(scene),
    isWaiting ? ghostNote(scene) : undefined,
    run.help && tellsOfHelp ? HELP_NOTES[run.help] : undefined,
  ].flatMap((line) => line ?? []);
}
