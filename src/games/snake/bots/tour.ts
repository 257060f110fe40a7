import { type Cell, distance } from '../../snakes/rules/grid';
import { CROSS, type Exit, exitOf, NONE, STAY } from './streets';
import { enter, type Trail } from './trail';

/**
 * The way to the feed along a Hamiltonian cycle that extends the body. It keeps the rule of return
 * as if the tail never moved, so one exit is always open, no cell comes twice, and the snake is
 * safe at every point on it.
 */
export function tourTo({ streets, links, freeAt, newest: newestLink }: Trail, feed: Cell): Cell[] {
  const { grid, target, entered, oncoming } = streets;
  const newest = newestLink.slice();
  const isTaken = freeAt.slice();
  const isOpen = (exit: Exit): boolean => {
    if (target[exit] === NONE || isTaken[target[exit]!]) return false;
    const last = entered[exit] === NONE ? NONE : newest[entered[exit]!];
    return last === NONE || last === oncoming[exit];
  };
  const gapAfter = (exit: Exit): number => distance(grid.columns, target[exit]!, feed);

  const path: Cell[] = [];
  for (let cell = links[0]!; cell !== feed;) {
    const stay = exitOf(cell, STAY);
    const cross = exitOf(cell, CROSS);
    const crosses = !isOpen(stay) || (isOpen(cross) && gapAfter(cross) < gapAfter(stay));
    cell = target[crosses ? cross : stay]!;
    isTaken[cell] = 1;
    enter(streets, newest, cell);
    path.push(cell);
  }
  return path;
}
