// The most stars that can be taken, exactly: a search over turn, row and spent flaps, from the end back.
import type { Move } from '../../../core/game';
import { BIRD_COLUMN, covers, FLAPS, fly, ROWS, type Sky } from '../../bird/rules';
import { ALL_SPENT, COLUMNS_A_TURN, type Flight, flapsLeft, type Spent, spend } from './flight';

/** Where a flap ends and what it takes. Null is a crash. */
type Landing = { readonly row: number; readonly taken: number } | null;
/** One turn of a course: its landings, by row and flap. */
export type Leg = readonly (readonly Landing[])[];

/** For each position, the most stars that can be taken in the legs ahead. */
type Worth = Float32Array;

export interface Position {
  readonly row: number;
  readonly spent: Spent;
}

/** The worth of a position from which every route crashes. */
export const DOOMED = -Infinity;

const POSITIONS = ROWS * ALL_SPENT;
const indexOf = (row: number, spent: Spent): number => row * ALL_SPENT + spent;
const FLAPS_LEFT = Array.from({ length: ALL_SPENT }, (_, spent) => flapsLeft(spent));

/** By row and flap, a turn in empty air. Courses are drawn many at a time, so these are flown once. */
const OPEN_AIR = Array.from({ length: ROWS }, (_, row) =>
  FLAPS.map((_, flap) => fly({ row, obstacles: [], score: 0, trail: [], outcome: null }, flap)),
);

function landingOf(
  { stars, obstacles }: Flight,
  turn: number,
  { trail, row, outcome }: Sky,
): Landing {
  if (outcome) return null;
  let taken = 0;
  for (let flown = 1; flown <= COLUMNS_A_TURN; flown++) {
    const column = BIRD_COLUMN + turn * COLUMNS_A_TURN + flown;
    if (obstacles.some((one) => one.column === column && covers(one, trail[flown]!))) return null;
    if (stars[column] === trail[flown]) taken++;
  }
  return { row, taken };
}

/** The flight's next turns. */
export const legsOf = (flight: Flight, turns: number): Leg[] =>
  Array.from({ length: turns }, (_, turn) =>
    OPEN_AIR.map((skies) => skies.map((sky) => landingOf(flight, turn, sky))),
  );

function worthOfFlap(leg: Leg, later: Worth, row: number, spent: Spent, flap: Move): number {
  const landing = leg[row]![flap];
  return landing ? landing.taken + later[indexOf(landing.row, spend(spent, flap))]! : DOOMED;
}

/** The worth of every position before each leg, and after the last. */
function solve(legs: readonly Leg[]): Worth[] {
  const worths = [new Float32Array(POSITIONS)];
  for (const leg of legs.toReversed()) {
    const [worth, later] = [new Float32Array(POSITIONS), worths[0]!];
    for (let row = 0; row < ROWS; row++) {
      for (let spent = 0; spent < ALL_SPENT; spent++) {
        let most = DOOMED;
        for (const flap of FLAPS_LEFT[spent]!)
          most = Math.max(most, worthOfFlap(leg, later, row, spent, flap));
        worth[indexOf(row, spent)] = most;
      }
    }
    worths.unshift(worth);
  }
  return worths;
}

export const mostStars = (legs: readonly Leg[], { row, spent }: Position): number =>
  solve(legs)[0]![indexOf(row, spent)]!;

/** The first flap of a best route through the legs. Of equals, it is the lowest. */
export function bestFlap([leg, ...rest]: readonly Leg[], { row, spent }: Position): Move {
  const [later, flaps] = [solve(rest)[0]!, FLAPS_LEFT[spent]!];
  const worths = flaps.map((flap) => worthOfFlap(leg!, later, row, spent, flap));
  return flaps[worths.indexOf(Math.max(...worths))]!;
}

/** The route of someone who sees so many turns ahead, and plays those perfectly. */
export function plan(
  legs: readonly Leg[],
  start: Position,
  foresight = legs.length,
): { flaps: Move[]; stars: number } {
  const flaps: Move[] = [];
  let [position, stars] = [start, 0];
  for (const [turn, leg] of legs.entries()) {
    const flap = bestFlap(legs.slice(turn, turn + foresight), position);
    const landing = leg[position.row]![flap];
    if (!landing) return { flaps, stars: DOOMED };
    flaps.push(flap);
    stars += landing.taken;
    position = { row: landing.row, spent: spend(position.spent, flap) };
  }
  return { flaps, stars };
}

/** The best total that is still possible, before the first of the flaps and after each. */
export function totalsAlong(
  legs: readonly Leg[],
  start: Position,
  flaps: readonly Move[],
): number[] {
  const worths = solve(legs);
  let [{ row, spent }, taken] = [start, 0];
  const totals = [worths[0]![indexOf(row, spent)]!];
  for (const [turn, flap] of flaps.entries()) {
    totals.push(taken + worthOfFlap(legs[turn]!, worths[turn + 1]!, row, spent, flap));
    const landing = legs[turn]![row]![flap];
    if (landing) [row, spent, taken] = [landing.row, spend(spent, flap), taken + landing.taken];
  }
  return totals;
}
