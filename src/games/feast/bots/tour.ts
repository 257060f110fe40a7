// A closed tour of the board along which the snake lies without a gap, and ways to rewire it.
import {
  type Cell,
  cellsOutside,
  DIRECTIONS,
  type Grid,
  LEFT,
  maskOf,
  neighbour,
  rowOf,
} from '../../snakes/rules/grid';

/** For each cell, the next one on the tour, or `OFF`. */
export type Tour = Int16Array;

/** The cell is no part of the tour. */
export const OFF = -1;
/** The cell belongs to the tour and has yet to be given a successor. */
const OPEN = -2;

/** A tour while it is rewired. The successors of `fixed` cells must stay: the body lies there. */
interface Rewiring {
  readonly grid: Grid;
  readonly next: Tour;
  readonly fixed: Uint8Array;
  readonly head: Cell;
}

function rewiringOf(grid: Grid, tour: Tour, links: readonly Cell[]): Rewiring {
  return { grid, next: tour.slice(), fixed: maskOf(grid, links.slice(1)), head: links[0]! };
}

function ringThrough(next: Tour, start: Cell): Cell[] {
  const ring = [start];
  for (let cell = next[start]!; cell !== start; cell = next[cell]!) ring.push(cell);
  return ring;
}

/**
 * Finds a successor for `open`. It may take another cell's, which takes another's in turn, until
 * one is left over: an augmenting path, as in bipartite matching.
 */
function findSuccessor({ grid, next, fixed }: Rewiring, open: Cell): boolean {
  const previous = new Int16Array(next.length).fill(OPEN);
  for (let cell = 0; cell < next.length; cell++) if (next[cell]! >= 0) previous[next[cell]!] = cell;

  const displacedBy = new Int16Array(next.length).fill(OFF);
  const queue = [open];
  for (const cell of queue) {
    for (const direction of DIRECTIONS) {
      let wanted = neighbour(grid, cell, direction);
      if (next[wanted] === OFF) continue;
      const holder = previous[wanted]!;
      if (holder === OPEN) {
        for (let taker = cell; taker !== OFF; taker = displacedBy[taker]!) {
          [next[taker], wanted] = [wanted, next[taker]!];
        }
        return true;
      }
      if (fixed[holder] || displacedBy[holder] !== OFF) continue;
      displacedBy[holder] = cell;
      queue.push(holder);
    }
  }
  return false;
}

/** Splices the ring through `stray` into the `joined` one, if the two run side by side there. */
function splice({ grid, next, fixed }: Rewiring, joined: Uint8Array, stray: Cell): boolean {
  const ahead = next[stray]!;
  for (const side of DIRECTIONS) {
    const beside = neighbour(grid, stray, side);
    const besideAhead = neighbour(grid, ahead, side);
    if (!joined[beside]) continue;
    const opposed = next[besideAhead] === beside && !fixed[besideAhead];
    const parallel = next[beside] === besideAhead && !fixed[beside];
    if (!opposed && !parallel) continue;

    const ring = ringThrough(next, ahead);
    if (parallel) ring.reverse();
    let last = parallel ? beside : besideAhead;
    const exit = next[last]!;
    for (const cell of ring) {
      next[last] = cell;
      joined[cell] = 1;
      last = cell;
    }
    next[last] = exit;
    return true;
  }
  return false;
}

/** Joins every ring that it can to the snake's own, and returns the cells of the others. */
function joinRings(rewiring: Rewiring): Cell[] {
  const { grid, next, head } = rewiring;
  const ring = ringThrough(next, head);
  const joined = maskOf(grid, ring);
  let strays = cellsOutside(grid, ring).filter((cell) => next[cell] !== OFF);
  for (let before = Infinity; strays.length < before;) {
    before = strays.length;
    for (const cell of strays) if (!joined[cell]) splice(rewiring, joined, cell);
    strays = strays.filter((cell) => !joined[cell]);
  }
  return strays;
}

/** The rewiring as a single tour of all its cells, or null if none is found. */
function mend(rewiring: Rewiring): Tour | null {
  const { next } = rewiring;
  for (let open = next.indexOf(OPEN); open >= 0; open = next.indexOf(OPEN)) {
    if (!findSuccessor(rewiring, open)) return null;
  }
  return joinRings(rewiring).length === 0 ? next : null;
}

/** The tour for a new run. It covers a bare board, and leaves out some cells near rocks. */
export function firstTour(grid: Grid, links: readonly Cell[], rocks: readonly Cell[]): Tour {
  // A row without rocks, such as the snake's, is a ring round the board, running the way that a new
  // snake heads. In the other rows, columns 2n and 2n + 1 pair up into rings of two cells.
  const isRock = maskOf(grid, rocks);
  const rockyRows = new Set(rocks.map((rock) => rowOf(grid.columns, rock)));
  const rings = Int16Array.from(isRock, (rock, cell) => {
    if (!rockyRows.has(rowOf(grid.columns, cell))) return neighbour(grid, cell, LEFT);
    return rock || isRock[cell ^ 1] ? OFF : cell ^ 1;
  });
  const rewiring = rewiringOf(grid, rings, links);
  for (const cell of joinRings(rewiring)) rewiring.next[cell] = OFF;
  return rewiring.next;
}

/** A tour of the same cells on which the head goes to `target`, a free cell of the tour. */
export function divert(grid: Grid, tour: Tour, links: readonly Cell[], target: Cell): Tour | null {
  const rewiring = rewiringOf(grid, tour, [target, ...links]);
  rewiring.next[tour.indexOf(target)] = OPEN;
  rewiring.next[links[0]!] = target;
  return mend(rewiring);
}

/** A tour on which each of the free `cells` has changed sides: onto the tour, or off it. */
export function toggle(
  grid: Grid,
  tour: Tour,
  links: readonly Cell[],
  cells: readonly Cell[],
): Tour | null {
  const rewiring = rewiringOf(grid, tour, links);
  for (const cell of cells) {
    if (tour[cell] !== OFF) rewiring.next[tour.indexOf(cell)] = OPEN;
    rewiring.next[cell] = tour[cell] === OFF ? OPEN : OFF;
  }
  return mend(rewiring);
}
