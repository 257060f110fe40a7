import { areaOf, type Cell, distance } from '../../snakes/rules/grid';
import { CROSS, type Exit, exitOf, kindOf, NONE, RIM, sourceOf, STAY } from './streets';
import type { Trail } from './trail';

/** What a step costs, by what it does. Whole numbers from 1 to `BUCKETS - 1`. */
export interface Tolls {
  readonly newBlock: number;
  readonly newJunction: number;
  /** Back into a zone, by the street on which the snake left it. */
  readonly back: number;
  readonly ontoRim: number;
  readonly alongRim: number;
}

/** The cheapest way found to each cell. */
export interface Routes {
  /** Its number of steps, or `NONE` if the cell was not reached. */
  readonly steps: Int16Array;
  readonly previous: Int16Array;
}

const BUCKETS = 128;

/**
 * Dijkstra's search from the head, as far as the feed or, if that is `NONE`, everywhere. Every route
 * avoids the body, and leaves one that keeps the rule of return after the meal at its end. Only one
 * route is kept for each cell, so it can miss a way that exists.
 */
export function search(trail: Trail, tolls: Tolls, feed: Cell): Routes {
  const { streets, links, freeAt, newest } = trail;
  const { grid, target, zone, entered, oncoming } = streets;
  // The tables share one allocation, as this runs many times for each feed.
  const area = areaOf(grid);
  const tables = new Int16Array(5 * area + BUCKETS).fill(NONE);
  const steps = tables.subarray(0, area);
  const previous = tables.subarray(area, 2 * area);
  const earliestInZone = tables.subarray(2 * area, 3 * area);
  // Waiting exits, in one linked list for each cost.
  const nextInBucket = tables.subarray(3 * area, 5 * area);
  const firstInBucket = tables.subarray(5 * area);

  /** The last cell of the route so far that lies in the zone which `exit` enters, or `NONE`. */
  function lastVisit(exit: Exit): Cell {
    const earliest = earliestInZone[entered[exit]!]!;
    if (earliest === NONE) return NONE;
    for (let cell = sourceOf(exit); steps[cell]! >= earliest; cell = previous[cell]!) {
      if (zone[exitOf(cell, kindOf(exit))] === entered[exit]) return cell;
    }
    return NONE;
  }

  /** The cost of taking `exit` as step number `step`, or `NONE` if that is not allowed. */
  function tollOf(exit: Exit, step: number): number {
    const cell = target[exit]!;
    if (cell === NONE || steps[cell] !== NONE || freeAt[cell]! > step) return NONE;
    if (entered[exit] === NONE) return tolls.alongRim;

    const visit = lastVisit(exit);
    const last = visit === NONE ? newest[entered[exit]!]! : visit;
    if (last === oncoming[exit]) return tolls.back;
    if (visit !== NONE) return NONE;
    // The rule need only hold after the meal, so a link that is gone by then does not count.
    const earliestMeal = step + (feed === NONE ? 0 : distance(grid.columns, cell, feed));
    if (last !== NONE && freeAt[last]! >= earliestMeal) return NONE;
    if (kindOf(exit) === CROSS) return tolls.newBlock;
    return entered[exit] === RIM ? tolls.ontoRim : tolls.newJunction;
  }

  let cost = 0;
  let waiting = 0;
  function reach(cell: Cell, step: number): void {
    steps[cell] = step;
    for (let exit = exitOf(cell, STAY); exit <= exitOf(cell, CROSS); exit++) {
      const earliest = earliestInZone[zone[exit]!]!;
      if (step > 0 && (earliest === NONE || step < earliest)) earliestInZone[zone[exit]!] = step;
      const toll = tollOf(exit, step + 1);
      if (toll === NONE) continue;
      const bucket = (cost + toll) % BUCKETS;
      nextInBucket[exit] = firstInBucket[bucket]!;
      firstInBucket[bucket] = exit;
      waiting++;
    }
  }

  reach(links[0]!, 0);
  while (waiting > 0) {
    while (firstInBucket[cost % BUCKETS] === NONE) cost++;
    const exit = firstInBucket[cost % BUCKETS]!;
    firstInBucket[cost % BUCKETS] = nextInBucket[exit]!;
    waiting--;
    const cell = target[exit]!;
    if (steps[cell] !== NONE) continue;
    previous[cell] = sourceOf(exit);
    reach(cell, steps[sourceOf(exit)]! + 1);
    if (cell === feed) break;
  }
  return { steps, previous };
}

/** The cells from the head, which is left out, to `goal`; null if it was not reached. */
export function pathTo({ steps, previous }: Routes, goal: Cell): Cell[] | null {
  if (steps[goal] === NONE) return null;
  const path: Cell[] = [];
  for (let cell = goal; steps[cell]! > 0; cell = previous[cell]!) path.push(cell);
  return path.reverse();
}
