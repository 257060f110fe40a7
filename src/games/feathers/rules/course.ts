// A seed draws courses until one is both fair and hard.
import { draw, pick, type Random } from '../../../core/random';
import { covers, openSky, ROWS } from '../../bird/rules';
import { FINISH, type Flight, TURNS, TURNS_IN_SIGHT } from './flight';
import { legsOf, mostStars, plan } from './search';

export interface Course {
  readonly start: Flight;
  readonly par: number;
}

const FIRST_STAR_COLUMN = 4;
const STAR_PERCENT = 50;
const SHORT_SIGHT = 3;
const SHORT_SIGHT_MISSES_BY = 2;
const MAX_DRAWS = 50;
/** Its first draws hold a course, which a seed gets if all of its own have failed. */
const SPARE_SEED = 1;

export function drawFlight(seed: Random): [Flight, Random] {
  const { sky, random: afterSky } = openSky(seed, FINISH);
  const stars = Array<number | null>(FIRST_STAR_COLUMN).fill(null);
  let random = afterSky;
  for (let column = FIRST_STAR_COLUMN; column < FINISH; column++) {
    const free = [...Array(ROWS).keys()].filter(
      (row) => !sky.obstacles.some((one) => one.column === column && covers(one, row)),
    );
    const [chance, afterChance] = draw(random, 100);
    const [row, afterRow] = pick(afterChance, free);
    stars.push(chance < STAR_PERCENT ? row! : null);
    random = afterRow;
  }
  return [{ ...sky, stars, spent: 0 }, random];
}

/** Undefined unless what is on screen is enough to reach par, and a few turns of it are not. */
function approved(start: Flight): Course | undefined {
  const legs = legsOf(start, TURNS);
  const par = mostStars(legs, start);
  const isHard = par - plan(legs, start, SHORT_SIGHT).stars >= SHORT_SIGHT_MISSES_BY;
  return isHard && plan(legs, start, TURNS_IN_SIGHT).stars === par ? { start, par } : undefined;
}

export function courseFor(seed: Random, maxDraws = MAX_DRAWS): Course {
  let random = seed;
  for (let draws = 0; draws < maxDraws; draws++) {
    let start;
    [start, random] = drawFlight(random);
    const course = approved(start);
    if (course) return course;
  }
  return courseFor(SPARE_SEED);
}
