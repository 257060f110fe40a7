// One turn of Feathers: the bird's flight, what it takes on the way, and the flap that it spends.
import type { Move } from '../../../core/game';
import { BIRD_COLUMN, COLUMNS, FLAPS, flyBy, type Rises, type Sky } from '../../bird/rules';
import { type Holding, NONE_SPENT, spend } from './hand';

export const COLUMNS_A_TURN = 2;
export const TURNS_IN_SIGHT = (COLUMNS - 1 - BIRD_COLUMN) / COLUMNS_A_TURN;

/** The column that the bird is in after so many turns, as the columns are counted now. */
export const columnAfter = (turns: number): number => BIRD_COLUMN + turns * COLUMNS_A_TURN;

/** For each column from the left edge of the screen, the row of the thing that lies in it. */
export type RowByColumn = readonly (number | null)[];

/** A sky whose score is the stars taken. */
export interface Flight extends Sky, Holding {
  readonly stars: RowByColumn;
  /** The spare feathers. */
  readonly spares: RowByColumn;
  /** For each column, whether it is an updraught. */
  readonly winds: readonly boolean[];
}

/** How far a flap lifts the bird in each column of a turn, counted from the next turn as 0. */
export function risesOf({ winds }: Flight, flap: Move, turn = 0): Rises {
  const [first, second] = FLAPS[flap]!;
  const lift = (flown: number): number => (winds[columnAfter(turn) + flown] ? 1 : 0);
  return [first + lift(1), second + lift(2)];
}

/** Scrolls things past the bird as it flies its trail, and counts those that it takes. */
function gather(things: RowByColumn, { trail }: Sky): [left: RowByColumn, taken: number] {
  const left = [...things];
  let taken = 0;
  for (const row of trail.slice(1)) {
    left.shift();
    if (left[BIRD_COLUMN] === row) {
      left[BIRD_COLUMN] = null;
      taken += 1;
    }
  }
  return [left, taken];
}

export function takeTurn(flight: Flight, flap: Move): Flight {
  const sky = flyBy(flight, risesOf(flight, flap));
  const [stars, starsTaken] = gather(flight.stars, sky);
  const [spares, sparesTaken] = gather(flight.spares, sky);
  return {
    ...sky,
    score: flight.score + starsTaken,
    stars,
    spares,
    winds: flight.winds.slice(sky.trail.length - 1),
    hand: flight.hand,
    spent: sparesTaken > 0 ? NONE_SPENT : spend(flight, flap),
  };
}

/** Whether the turn that led from one flight to the next has taken a spare feather. */
export const takesSpare = (before: Flight, after: Flight): boolean =>
  gather(before.spares, after)[1] > 0;

/** The flight after each of the flaps, up to a crash. */
export function flightsAlong(start: Flight, flaps: readonly Move[]): Flight[] {
  const flights: Flight[] = [];
  for (const flap of flaps) {
    const from = flights.at(-1) ?? start;
    if (!from.outcome) flights.push(takeTurn(from, flap));
  }
  return flights;
}
