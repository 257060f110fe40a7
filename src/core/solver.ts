// What a puzzle knows of good play. A run's positions are its views: at the start, and after each step.
import type { Move } from './game';
import type { Run } from './run';

/** The moves of a best finish, or that there is `none`, or that the search gave up before it knew. */
export type Way = readonly Move[] | 'none' | 'unknown';

/** Two routes from just before a step. */
export interface Comparison {
  readonly better: readonly Move[];
  readonly own: readonly Move[];
}

/** Its searches yield now and then, so that they can be run in slices. */
export interface Solver<View = unknown> {
  /** The same route as a run that waits for each move, and has no move that came to nothing. */
  inTurns(run: Run, positions: readonly View[]): Run;
  /** A best finish is one at par. Where no par is known, it is any finish. */
  bestWay(position: View): Generator<number, Way>;
  /** The steps at which a run lost something, counted from 1. */
  costlySteps(positions: readonly View[]): Generator<number, number[]>;
  compare(positions: readonly View[], step: number): Generator<number, Comparison>;
}

/** The last step after which a best finish is not ruled out, and what is known of the way from there. */
export interface LastChance {
  readonly step: number;
  readonly way: Exclude<Way, 'none'>;
}

/**
 * Finds that step by halving, since a best finish that is ruled out stays so. A search that gives up
 * rules nothing out. It is undefined if there is no best finish even from the start.
 */
export function* lastChance<View>(
  { bestWay }: Pick<Solver<View>, 'bestWay'>,
  positions: readonly View[],
): Generator<number, LastChance | undefined> {
  let found: LastChance | undefined;
  let ruledOut = positions.length;
  // Most often nothing is lost yet, so the last position is tried first.
  for (let step = ruledOut - 1; step > (found?.step ?? -1);) {
    const way = yield* bestWay(positions[step]!);
    if (way === 'none') ruledOut = step;
    else found = { step, way };
    step = Math.floor(((found?.step ?? -1) + ruledOut) / 2);
  }
  return found;
}
