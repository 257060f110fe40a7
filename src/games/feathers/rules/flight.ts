// One turn of Feathers: the bird's flight, the stars that it takes, and the flaps that it spends.
import type { Move } from '../../../core/game';
import { BIRD_COLUMN, COLUMNS, FLAPS, fly, type Sky } from '../../bird/rules';

export const TURNS = 30;
export const COLUMNS_A_TURN = 2;
/** The column that the bird arrives in, as they are counted at the start. */
export const FINISH = BIRD_COLUMN + TURNS * COLUMNS_A_TURN;
export const TURNS_IN_SIGHT = (COLUMNS - 1 - BIRD_COLUMN) / COLUMNS_A_TURN;

/** For each column from the left edge of the screen, the row of its star. */
export type Stars = readonly (number | null)[];

/** One bit for each of flaps 1 to 4. */
export type Spent = number;
/** No position has it, since all four come back at once. */
export const ALL_SPENT = 0b1111;

/** A sky whose score is the stars taken. */
export interface Flight extends Sky {
  readonly stars: Stars;
  readonly spent: Spent;
}

/** Flap 0 has none. */
const bitOf = (flap: Move): Spent => (1 << flap) >> 1;

export const isSpent = (spent: Spent, flap: Move): boolean => (spent & bitOf(flap)) !== 0;

export const spend = (spent: Spent, flap: Move): Spent => (spent | bitOf(flap)) % ALL_SPENT;

export const flapsLeft = (spent: Spent): Move[] =>
  [...FLAPS.keys()].filter((flap) => !isSpent(spent, flap));

export function takeTurn(flight: Flight, flap: Move): Flight {
  const sky = fly(flight, flap);
  const stars = [...flight.stars];
  let { score } = flight;
  for (const row of sky.trail.slice(1)) {
    stars.shift();
    if (stars[BIRD_COLUMN] === row) [stars[BIRD_COLUMN], score] = [null, score + 1];
  }
  return { ...sky, score, stars, spent: spend(flight.spent, flap) };
}
