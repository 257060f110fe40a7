// A seed draws courses of a kind until one is both fair and hard.
import type { Random } from '../../../core/random';
import { drawFlights } from './drawing';
import type { Flight } from './flight';
import type { Kind } from './kinds';
import { isEnoughForesight, type Leg, legsOf, longestTrap, mostStars, plan } from './search';

export interface Course {
  readonly start: Flight;
  readonly turns: number;
  readonly par: number;
}

/** Stands in for a seed whose own draws all fail. It gives a course of every kind. */
export const SPARE_SEED = 1;

/** On a strictly fair course, the crash comes at most so many turns after the flap that made it certain. */
const LONGEST_TRAP = 4;

const parWithoutSpares = (start: Flight, turns: number): number =>
  mostStars(legsOf({ ...start, spares: [] }, turns), start);

function isFair(legs: readonly Leg[], start: Flight, par: number, { fair }: Kind): boolean {
  return fair.isStrict
    ? isEnoughForesight(legs, start, fair.foresight) && longestTrap(legs, start) <= LONGEST_TRAP
    : plan(legs, start, fair.foresight).stars === par;
}

/** Undefined unless what is on screen is enough to reach par, and a few turns of it are not. */
function approved(start: Flight, kind: Kind): Course | undefined {
  const { turns, hard, leastPar, needsSpares } = kind;
  const legs = legsOf(start, turns);
  const par = mostStars(legs, start);
  const isApproved =
    par >= leastPar &&
    (!needsSpares || parWithoutSpares(start, turns) < par) &&
    hard.every(({ foresight, missesBy }) => par - plan(legs, start, foresight).stars >= missesBy) &&
    isFair(legs, start, par, kind);
  return isApproved ? { start, turns, par } : undefined;
}

export function courseFor(seed: Random, kind: Kind, maxDraws = kind.maxDraws): Course {
  const flights = drawFlights(seed, kind);
  for (let draws = 0; draws < maxDraws; draws++) {
    const course = approved(flights.next().value, kind);
    if (course) return course;
  }
  return courseFor(SPARE_SEED, kind);
}
