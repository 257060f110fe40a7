// Whether a drawn board is a puzzle of its kind. Every condition is a fact about the level, and none
// depends on how it is searched.
import { atOnce } from '../../../../core/at-once';
import type { Cell } from '../../../snakes/rules/grid';
import type { Tours } from '../../solver/bound';
import { type Track, trackOf } from '../../solver/track';
import {
  type Board,
  cellsWith,
  DIGITS,
  FLOOR,
  GATE,
  HEAD,
  ONE_WAYS,
  PLATE,
  PORTALS,
  WALL,
} from '../../../snakes/rules/glyphs';
import { type Path, surveyOf } from './best-routes';
import { isInside } from './corridors';
import type { Feature, Kind } from './kinds';

/**
 * By how much the short par may exceed the shortest tour. Beyond that the level is mostly about finding
 * a place to turn round, and the routes that would have to be tried grow past counting.
 */
const MOST_DETOUR = 6;

/** The cells of the food, in the order in which the path eats it. */
const mealsOn = (board: Board, path: Path): Cell[] => [
  ...new Set(path.filter((cell) => DIGITS.includes(board.cells[cell]!))),
];

/** Whether each meal is the nearest that is left. That is what everybody tries first. */
function isNearestFirst(board: Board, { stops, toStop }: Tours, meals: readonly Cell[]): boolean {
  return meals.every((meal, at) => {
    const from = meals[at - 1] ?? board.cells.indexOf(HEAD);
    const stepsTo = (food: Cell): number => toStop[stops.indexOf(food)]![from]!;
    return meals.slice(at).every((other) => stepsTo(meal) <= stepsTo(other));
  });
}

/** Whether the board could be finished in so many steps, if those cells had that glyph. */
function finishesWith(
  board: Board,
  places: readonly Cell[],
  glyph: string,
  steps: number,
): boolean {
  const cells = board.cells.map((old, cell) => (places.includes(cell) ? glyph : old));
  const changed = { columns: board.columns, cells };
  return surveyOf(changed, atOnce(trackOf(changed))).bestRoutes('real', steps).length > 0;
}

/** Par must be worse without a way that was added, and better without a hindrance. */
const MATTERS: Readonly<Record<Feature, (board: Board, par: number) => boolean>> = {
  gaps(board, par) {
    const gaps = cellsWith(board, FLOOR).filter((cell) => !isInside(board, cell));
    return !finishesWith(board, gaps, WALL, par);
  },
  portals: (board, par) => !finishesWith(board, cellsWith(board, PORTALS), WALL, par),
  arrows: (board, par) => finishesWith(board, cellsWith(board, ONE_WAYS), FLOOR, par - 1),
};

/** A gate with no plate left is always open. */
const platesMatter = (board: Board, par: number): boolean =>
  cellsWith(board, PLATE).every((plate) => finishesWith(board, [plate], FLOOR, par - 1));

/** The board's par, if it meets all the conditions of the kind. */
export function parIfFit(board: Board, track: Track, kind: Kind): number | undefined {
  const [leastPar, mostPar] = kind.par;
  const [leastOver, mostOver] = kind.overShort;
  const { tours, tour, bestRoutes } = surveyOf(board, track);
  const short = bestRoutes('short', Math.min(mostPar - leastOver, tour + MOST_DETOUR));
  const shortPar = short[0]?.length ?? 0;
  if (shortPar + mostOver < leastPar) return undefined;
  // A gate should lie on the obvious way, or nobody would wish it open.
  const passesGate = (path: Path): boolean => path.some((cell) => board.cells[cell] === GATE);
  if (kind.plates > 0 && !short.every(passesGate)) return undefined;

  const best = bestRoutes('real', Math.min(mostPar, shortPar + mostOver));
  const par = best[0]?.length ?? 0;
  if (par < Math.max(leastPar, shortPar + leastOver)) return undefined;

  const meals = mealsOn(board, best[0]!);
  const hasThatOrder = (path: Path): boolean => mealsOn(board, path).join() === meals.join();
  const isFit =
    best.every(hasThatOrder) &&
    !short.some(hasThatOrder) &&
    !isNearestFirst(board, tours, meals) &&
    (kind.plates === 0 || best.every(passesGate)) &&
    kind.has.every((feature) => MATTERS[feature](board, par)) &&
    platesMatter(board, par);
  return isFit ? par : undefined;
}
