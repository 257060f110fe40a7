import type { Cell } from '../../snakes/rules/grid';
import { pathTo, search, type Tolls } from './search';
import { NONE, type Streets } from './streets';
import { tourTo } from './tour';
import { linksAfter, type Trail, trailOf } from './trail';

const EVEN: Tolls = { newBlock: 1, newJunction: 1, back: 1, ontoRim: 1, alongRim: 1 };
const TIDY: Tolls = { newBlock: 6, newJunction: 6, back: 4, ontoRim: 6, alongRim: 5 };

/** Each style proposes a path. Cheap steps back fold the body up and keep the free cells together. */
const STYLES: readonly Tolls[] = [
  TIDY,
  { newBlock: 10, newJunction: 5, back: 4, ontoRim: 10, alongRim: 5 },
  { newBlock: 5, newJunction: 10, back: 4, ontoRim: 30, alongRim: 5 },
  { newBlock: 30, newJunction: 30, back: 1, ontoRim: 30, alongRim: 1 },
  { newBlock: 30, newJunction: 30, back: 1, ontoRim: 120, alongRim: 60 },
  { newBlock: 4, newJunction: 4, back: 1, ontoRim: 12, alongRim: 4 },
];

/** The shape of the body outlasts several meals, so the outlook weighs more than the path. */
const OUTLOOK_WEIGHT = 6;
/** How much farther than the farthest cell a cell is reckoned to be if the search misses it. */
const MISSED_STEPS = 100;
/** Steps along the tour between searches. The gap widens by a quarter of the way already gone. */
const LEAST_GAP = 8;

/** The expected number of steps to the next feed. */
function outlook(trail: Trail): number {
  const { steps } = search(trail, EVEN, NONE);
  const empty = trail.streets.floor.filter((cell) => !trail.freeAt[cell]);
  const farthest = empty.reduce((most, cell) => Math.max(most, steps[cell]!), 0);
  const stepsTo = (cell: Cell): number =>
    steps[cell] === NONE ? farthest + MISSED_STEPS : steps[cell]!;
  return empty.reduce((sum, cell) => sum + stepsTo(cell), 0) / Math.max(1, empty.length);
}

/** The tour, cut short at the first point from which a search finds a quicker way. */
function detour(trail: Trail, feed: Cell): Cell[] {
  const tour = tourTo(trail, feed);
  for (let gone = LEAST_GAP; gone < tour.length; gone += Math.max(LEAST_GAP, gone >> 2)) {
    const start = tour.slice(0, gone);
    const later = trailOf(trail.streets, linksAfter(trail.links, start, 0));
    const rest = pathTo(search(later, TIDY, feed), feed);
    if (rest && gone + rest.length < tour.length) return start.concat(rest);
  }
  return tour;
}

const isSamePath = (a: readonly Cell[], b: readonly Cell[]): boolean =>
  a.length === b.length && a.every((cell, index) => cell === b[index]);

/**
 * A path from the head to the feed, no longer than the board has cells. If `links` keep the rule of
 * return, the path is safe, and the body keeps the rule again after the meal.
 */
export function plan(streets: Streets, links: readonly Cell[], feed: Cell): Cell[] {
  const trail = trailOf(streets, links);
  const paths: Cell[][] = [];
  for (const tolls of STYLES) {
    const path = pathTo(search(trail, tolls, feed), feed);
    if (path && !paths.some((other) => isSamePath(path, other))) paths.push(path);
  }
  if (paths.length <= 1) return paths[0] ?? detour(trail, feed);

  const costs = paths.map(
    (path) => path.length + OUTLOOK_WEIGHT * outlook(trailOf(streets, linksAfter(links, path, 1))),
  );
  return paths[costs.indexOf(Math.min(...costs))]!;
}
