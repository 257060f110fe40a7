// Lists all the best routes of a small level, by iterative-deepening A* (Korf, 1985). The body is the
// last cells of the path, so a cell only has to remember when it was last entered.
import { atOnce } from '../../../../core/at-once';
import { type Cell, DIRECTIONS } from '../../../snakes/rules/grid';
import { NEVER, shortestTour, type Tours, toursOf } from '../../solver/bound';
import { NONE, type Track } from '../../solver/track';
import { adjacent } from '../../../snakes/rules/board';
import { type Board, cellsWith, DIGITS, HEAD, TAIL } from '../../../snakes/rules/glyphs';

/** The cells that the head enters, in order. */
export type Path = readonly Cell[];

/** The short snake never grows, and finds every gate open. */
type Runner = 'real' | 'short';

interface Survey {
  readonly tours: Tours;
  /** The steps of the shortest tour from the head, which may turn back on itself. */
  readonly tour: number;
  /** All the shortest paths that finish, or none if they take more than `most` steps. */
  readonly bestRoutes: (runner: Runner, most: number) => Path[];
}

/** The board has a tail and an exit, and no more food than a tour has stops. */
export function surveyOf(board: Board, track: Track): Survey {
  const tours = atOnce(toursOf(track, cellsWith(board, DIGITS)));
  const { after, isGate, plates, exit } = track;
  const head = board.cells.indexOf(HEAD);
  const tail = board.cells.indexOf(TAIL);
  const firstHeading = DIRECTIONS.find((way) => adjacent(board, tail, way) === head)!;
  const allFood = (1 << tours.stops.length) - 1;
  const bits = new Uint16Array(board.cells.length);
  tours.stops.forEach((cell, stop) => (bits[cell] = 1 << stop));

  const tour = shortestTour(tours, head, allFood);

  function bestRoutes(runner: Runner, most: number): Path[] {
    const enteredAt = new Int32Array(board.cells.length).fill(-NEVER);
    enteredAt[head] = 0;
    enteredAt[tail] = -1;
    const path: Cell[] = [];
    const best: Path[] = [];
    let limit = tour;
    let nextLimit = NEVER;

    /** The body is the cells that were entered at `tailAt` or later. */
    function goOn(from: Cell, heading: number, food: number, tailAt: number, owed: number): void {
      const nextTailAt = owed > 0 ? tailAt : tailAt + 1;
      for (let way = 0; way < 4; way++) {
        const cell = after[from * 4 + way]!;
        if (cell === NONE || way === (heading ^ 2) || (cell === exit && food !== 0)) continue;
        const before = enteredAt[cell]!;
        if (before >= nextTailAt) continue;
        if (isGate[cell] && runner === 'real' && !isPressed(tailAt)) continue;
        const left = food & ~bits[cell]!;
        const least = path.length + 1 + shortestTour(tours, cell, left);
        if (least > limit) {
          nextLimit = Math.min(nextLimit, least);
          continue;
        }
        const meal = left !== food && runner === 'real' ? Number(board.cells[cell]) : 0;
        enteredAt[cell] = path.push(cell);
        if (cell === exit) best.push([...path]);
        else goOn(cell, way, left, nextTailAt, Math.max(0, owed - 1) + meal);
        path.pop();
        enteredAt[cell] = before;
      }
    }
    const isPressed = (tailAt: number): boolean =>
      plates.every((plate) => enteredAt[plate]! >= tailAt);

    while (limit <= most && best.length === 0) {
      goOn(head, firstHeading, allFood, -1, 0);
      limit = nextLimit;
      nextLimit = NEVER;
    }
    return best;
  }
  return { tours, tour, bestRoutes };
}
