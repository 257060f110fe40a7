// The day's result in a puzzle: a player's best finish on that day, and the points that it gives.
import { type GameInfo, isAtPar, rank, type Result } from './game';
import { medalFor, SILVER } from './medals';

/** A result as it is stored. */
export interface KeptResult extends Result {
  /** The text of its run, for as long as that is kept. */
  readonly run?: string;
}

/** Version 1.2.0 also kept results of no points, and for old weeks the points alone. */
export interface DayResult extends KeptResult {
  readonly points: number;
  /** How long the board had been in front of the player. Earlier releases took no time. */
  readonly seconds?: number;
}

export const POINTS_AT_PAR = 3;

export function pointsFor(game: GameInfo, result: Result): number {
  if (result.par === undefined) return 0;
  if (isAtPar(result)) return POINTS_AT_PAR;
  return medalFor(game, {}, result) >= SILVER ? 2 : 1;
}

/** Negative if `a` is the shorter time. No time at all comes after any. */
export const compareTimes = (a = Infinity, b = Infinity): number => (a === b ? 0 : a - b);

/** Negative if `a` is better than `b`. */
export const compareDayResults = (game: GameInfo, a: DayResult, b: DayResult): number =>
  b.points - a.points || rank(game, a, b) || compareTimes(a.seconds, b.seconds);

/** Of results that are equal, the one with a run is kept, and the same one on every device. */
function keptOf<R extends KeptResult>(
  compare: (a: R, b: R) => number,
  a: R | undefined,
  b: R | undefined,
): R | undefined {
  if (!a || !b) return a ?? b;
  return (compare(a, b) || Number((b.run ?? '') > (a.run ?? ''))) > 0 ? b : a;
}

export const betterResult = (
  game: GameInfo,
  a: KeptResult | undefined,
  b: KeptResult | undefined,
): KeptResult | undefined => keptOf((one, other) => rank(game, one, other), a, b);

export const betterDayResult = (
  game: GameInfo,
  a: DayResult | undefined,
  b: DayResult | undefined,
): DayResult | undefined => keptOf((one, other) => compareDayResults(game, one, other), a, b);
