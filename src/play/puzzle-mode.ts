// A puzzle is not the same the second time, and even less after its best route has been seen.
import type { Run } from '../core/run';
import { hasSeenRoute, isFirstTry, markRouteSeen, markTried } from '../data/courses';
import { seedOf, today } from '../data/day';
import { addressOf, TODAY } from './address';
import type { Mode } from './modes';

function watching(mode: Mode): Mode {
  const { game, seed } = mode;
  if (seed === undefined) return mode;
  const daily = { label: 'Play myself', address: addressOf(game.id, { daily: TODAY }) };
  return {
    ...mode,
    offer: () => (seed === seedOf(today()) ? daily : mode.offer?.()),
    captions: () => ['Your further tries at this course are assisted'],
    onProgress: (_, run) => markRouteSeen(run),
  };
}

/** The same way to play, with a memory of each course. */
export function puzzleMode(mode: Mode): Mode {
  if (mode.isWatched) return watching(mode);
  const whichTry = (run: Run, id: string): string =>
    isFirstTry(run, id) ? 'First try' : 'A later try';
  return {
    isFirstTry,
    ...mode,
    hidesBest: mode.hidesBest ?? mode.seed === undefined,
    helpFor: (run) => (hasSeenRoute(run) ? 'route' : undefined),
    captions(attempt) {
      const { run, id, isOver } = attempt;
      // A daily says so itself.
      const isDue = isOver && !run.help && !mode.isFirstTry;
      return [...(mode.captions?.(attempt) ?? []), isDue ? whichTry(run, id) : undefined];
    },
    onProgress(id, run) {
      mode.onProgress?.(id, run);
      if (mode.slot) markTried(run, id);
    },
  };
}
