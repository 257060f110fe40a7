// Heading straight for the food can fail for ever: a rock, or a snake that stands or keeps pace,
// may turn the chaser back at the same place each time round.
import { draw } from '../../../core/random';
import type { Cell } from '../../snakes/rules/grid';

// In widths of the board, which is more than most meals take.
const RESTLESS_AFTER = 4;
const DETOUR_EVERY = 3;

export const isRestless = (size: number, stepsSinceFood: number): boolean =>
  stepsSinceFood >= RESTLESS_AFTER * size;

/** Where a restless snake heads for a while, to come at the food from a new side; or else null. */
export function detourOf(size: number, stepsSinceFood: number): Cell | null {
  const widths = Math.floor(stepsSinceFood / size) - RESTLESS_AFTER;
  if (widths < 0 || widths % DETOUR_EVERY !== 0) return null;
  // Drawn from the count, so that it holds for the whole detour and differs for the next.
  return draw(widths, size * size)[0];
}
