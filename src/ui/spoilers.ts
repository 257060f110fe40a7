import type { Setup } from '../core/run';
import { hasSeenRoute } from '../data/courses';
import { hasSecretRoute } from '../games/catalog';
import { askFirst } from './dialog';

const WARNING = 'After this, any try at this puzzle is assisted and earns no medal.';

/** Calls `show`, which gives away a route through a course. For a puzzle, the player is asked first. */
export function afterWarning(setup: Setup, show: () => void): void {
  if (!hasSecretRoute(setup) || hasSeenRoute(setup)) show();
  else askFirst(WARNING, 'Show me', show);
}
