// A seed draws courses of a kind until one is both fair and hard.
import type { Random } from '../../../core/random';
import { drawFlight } from './drawing';
import { type Flight, TURNS_IN_SIGHT } from './flight';
import type { Kind } from './kinds';
import { isEnoughForesight, legsOf, mostStars, plan } from './search';

export interface Course {
  readonly start: Flight;
  readonly turns: number;
  readonly par: number;
}

/** Its first draws hold a course of every kind, which a seed gets if all of its own have failed. */
const SPARE_SEED = 1;

const parWithoutSpares = (start: Flight, turns: number): number =>
  mostStars(legsOf({ ...start, spares: [] }, turns), start);

/** Undefined unless what is on screen is enough to reach par, and a few turns of it are not. */
function approved(start: Flight, kind: Kind): Course | undefined {
  const { turns, hard, leastPar, hasSpares, isStrict } = kind;
  const legs = legsOf(start, turns);
  const par = mostStars(legs, start);
  const isApproved =
    par >= leastPar &&
    (!hasSpares || parWithoutSpares(start, turns) < par) &&
    par - plan(legs, start, hard.foresight).stars >= hard.missesBy &&
    (isStrict
      ? isEnoughForesight(legs, start, TURNS_IN_SIGHT)
      : plan(legs, start, TURNS_IN_SIGHT).stars === par);
  return isApproved ? { start, turns, par } : undefined;
}

export function courseFor(seed: Random, kind: Kind, maxDraws = kind.maxDraws): Course {
  let random = seed;
  for (let draws = 0; draws < maxDraws; draws++) {
    let start;
    [start, random] = drawFlight(random, kind);
    const course = approved(start, kind);
    if (course) return course;
  }
  return courseFor(SPARE_SEED, kind);
}
