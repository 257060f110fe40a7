// A number of steps that no finish can beat: the shortest tour of the food and then the exit, with no
// body in the way and every gate open.
import type { Cell } from '../../snakes/rules/grid';
import { NONE, type Track } from './track';

/** More steps than any tour has. It stands for a goal that cannot be reached. */
export const NEVER = 1 << 20;

/** The table of tours doubles with each stop, so further food is left out of it. */
const MAX_STOPS = 12;
const SETS_PER_PAUSE = 64;

export interface Tours {
  /** The cells of the food that is toured. A set of stops has a bit for each. */
  readonly stops: readonly Cell[];
  readonly toStop: readonly Int32Array[];
  readonly toExit: Int32Array;
  /** At `set * stops.length + stop`, the steps from that stop through the rest of the set to the exit. */
  readonly onward: Int32Array;
}

function distancesTo({ before, isGate }: Track, goal: Cell): Int32Array {
  const distances = new Int32Array(isGate.length).fill(NEVER);
  const cells = [goal];
  distances[goal] = 0;
  for (const cell of cells) {
    for (let way = 0; way < 4; way++) {
      const from = before[cell * 4 + way]!;
      if (from === NONE || distances[from] !== NEVER) continue;
      distances[from] = distances[cell]! + 1;
      cells.push(from);
    }
  }
  return distances;
}

/** The least steps from the cell through a set of stops to the exit, or NEVER. */
export function shortestTour({ toStop, toExit, onward }: Tours, cell: Cell, set: number): number {
  if (set === 0) return toExit[cell]!;
  let least = NEVER;
  for (let rest = set; rest !== 0; rest &= rest - 1) {
    const stop = 31 - Math.clz32(rest & -rest);
    least = Math.min(least, toStop[stop]![cell]! + onward[set * toStop.length + stop]!);
  }
  return least;
}

/** It yields 0 now and then, so that a large board can be prepared in slices. */
export function* toursOf(track: Track, foods: readonly Cell[]): Generator<number, Tours> {
  const toExit =
    track.exit === NONE ? new Int32Array(track.isGate.length) : distancesTo(track, track.exit);
  const count = Math.min(foods.length, MAX_STOPS);
  const stops: Cell[] = [];
  const toStop: Int32Array[] = [];
  // Each stop is the food farthest from those before it, since stops far apart make the longest tour.
  const gaps = foods.map(() => NEVER);
  while (stops.length < count) {
    yield 0;
    const stop = foods[gaps.indexOf(Math.max(...gaps))]!;
    const distances = distancesTo(track, stop);
    foods.forEach((food, at) => (gaps[at] = Math.min(gaps[at]!, distances[food]!)));
    stops.push(stop);
    toStop.push(distances);
  }
  const tours = { stops, toStop, toExit, onward: new Int32Array(count << count) };
  for (let set = 1; set < 1 << count; set++) {
    if (set % SETS_PER_PAUSE === 0) yield 0;
    for (let stop = 0; stop < count; stop++) {
      if (set & (1 << stop))
        tours.onward[set * count + stop] = shortestTour(tours, stops[stop]!, set ^ (1 << stop));
    }
  }
  return tours;
}
