// Heading straight for the food can fail for ever: a rock, or a snake that stands or keeps pace,
// may turn the chaser back at the same place each time round.
import { draw } from '../../../core/random';
import { areaOf, type Cell, type Grid, spanOf } from '../../snakes/rules/grid';

// In spans of the board, which is more than most meals take.
const RESTLESS_AFTER = 4;
const DETOUR_EVERY = 3;

export const isRestless = (grid: Grid, stepsSinceFood: number): boolean =>
  stepsSinceFood >= RESTLESS_AFTER * spanOf(grid);

/** Where a restless snake heads for a while, to come at the food from a new side; or else null. */
export function detourOf(grid: Grid, stepsSinceFood: number): Cell | null {
  const spans = Math.floor(stepsSinceFood / spanOf(grid)) - RESTLESS_AFTER;
  if (spans < 0 || spans % DETOUR_EVERY !== 0) return null;
  // Drawn from the count, so that it holds for the whole detour and differs for the next.
  return draw(spans, areaOf(grid))[0];
}
