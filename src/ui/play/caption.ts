// The line that says whose run this is, whether it counts, and which day it belongs to.
import type { Visit } from '../../play/visit';
import type { Cabinet } from '../cabinet';
import { HELP_NOTES, ownTally } from '../words';

function opposition({ mode, run, loop, tally }: Visit): string | undefined {
  const opponent = mode.game.opponent?.(run.options);
  if (!opponent) return undefined;
  // At the end the result has the standing.
  const hasStanding = tally.some(Boolean) && loop.phase !== 'over' && loop.hasPeople;
  return `Against the computer, ${opponent}${hasStanding ? `. ${ownTally(tally)}` : ''}`;
}

function help({ hasHints }: Cabinet, { run, loop, best }: Visit): string | undefined {
  if (run.help) return loop.hasPeople || !loop.isRunning ? HELP_NOTES[run.help] : undefined;
  const offersHint = hasHints && (loop.phase === 'ready' || loop.phase === 'playing');
  return offersHint && best !== null ? 'With a hint, a run sets no record' : undefined;
}

export const captions = (cabinet: Cabinet, visit: Visit): string[] =>
  [visit.mode.caption?.(visit.run), opposition(visit), help(cabinet, visit)].flatMap(
    (line) => line ?? [],
  );
