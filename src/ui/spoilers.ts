import type { Setup } from '../core/run';
import { hasSeenRoute } from '../data/courses';
import { dayOfSetup } from '../data/daily-setups';
import { today } from '../data/day';
import { friends } from '../data/friends/friends';
import { isFirstTryOver } from '../data/friends/table';
import { hasSecretRoute } from '../games/catalog';
import { askFirst } from './dialog';

/** What a run on this course loses by being assisted. */
export function costOfHelp(setup: Setup): string {
  const isForPoints =
    dayOfSetup(setup) === today() && friends().length > 0 && !isFirstTryOver(setup);
  return isForPoints ? 'earns no medal and no points' : 'earns no medal';
}

/** Calls `show`, which gives away a route through a course. For a puzzle, the player is asked first. */
export function afterWarning(setup: Setup, show: () => void): void {
  if (!hasSecretRoute(setup) || hasSeenRoute(setup)) show();
  else
    askFirst(
      `After this, any try at this puzzle is assisted and ${costOfHelp(setup)}.`,
      'Show me',
      show,
    );
}
