// Finds the shortest finish from a position, by A* (Hart, Nilsson and Raphael, 1968).
import type { Direction } from '../../snakes/rules/grid';
import type { Maze } from '../rules/game';
import { toursOf } from './bound';
import { enlarge, isFull } from './positions';
import { newSearch, routeOf, searchOn } from './search';
import { NONE, trackOf } from './track';

export type SolverVerdict =
  /** `route` is a shortest way to finish from the position. */
  | { readonly kind: 'solved'; readonly route: readonly Direction[] }
  | { readonly kind: 'impossible' }
  /** The budget was spent before either could be proved. */
  | { readonly kind: 'too open' };

export interface Limits {
  /**
   * How many positions may be looked at, where that of a long snake counts as several. The same budget
   * gives the same verdict on every device.
   */
  readonly budget?: number;
  /** Only a finish within so many more steps counts. */
  readonly within?: number;
}

const BUDGET = 800_000;
const SPENT_PER_PAUSE = 500;

/** It yields the share of its budget that is spent, often enough to be run in slices. */
export function* solve(
  start: Maze,
  { budget = BUDGET, within = Infinity }: Limits = {},
): Generator<number, SolverVerdict> {
  if (start.outcome)
    return start.hits.length > 0 ? { kind: 'impossible' } : { kind: 'solved', route: [] };
  const track = yield* trackOf(start.level);
  const foods = start.foods.map(({ cell }) => cell);
  const search = newSearch(start, track, yield* toursOf(track, foods), within);
  while (search.spent < budget) {
    const progress = search.spent / budget;
    yield progress;
    if (isFull(search.positions)) yield* enlarge(search.positions, progress);
    searchOn(search, Math.min(budget, search.spent + SPENT_PER_PAUSE));
    if (search.finish !== NONE) return { kind: 'solved', route: routeOf(search) };
    if (search.waitingCount === 0) return { kind: 'impossible' };
  }
  return { kind: 'too open' };
}
