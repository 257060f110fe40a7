import type { Setup } from '../core/run';
import { hasSeenRoute } from '../data/courses';
import { hasSecretRoute } from '../games/catalog';
import { askFirst } from './dialog';

const WARNING =
  'This shows a route. After that, any try at this course is assisted, also one under way: it earns no medal and sets no record. What you have earned stays.';

/** Calls `show`, which gives away a route through a course. For a puzzle, the player is asked first. */
export function afterWarning(setup: Setup, show: () => void): void {
  if (!hasSecretRoute(setup) || hasSeenRoute(setup)) show();
  else askFirst(WARNING, 'Show me', show);
}
