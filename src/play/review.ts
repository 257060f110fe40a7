// Show me: a review is practice from just before a step that lost something, beside a better route.
import { BadInput } from '../core/bad-input';
import type { Game } from '../core/game';
import { firstSteps, type Run, stepsOf } from '../core/run';
import type { Comparison, Solver } from '../core/solver';
import { inSlices, type Pacing } from '../platform/slices';
import { runAddress } from './address';
import { type Engine, playThrough } from './engine';
import { codeOf } from './run-links';
import { type Session, startingAs } from './session';

export interface Review<View = unknown> extends Comparison {
  /** The run that is reviewed, and its last position. */
  readonly run: Run;
  readonly last: View;
  /** The step that is looked at, counted from 1. It need not have lost anything. */
  readonly step: number;
  readonly costlySteps: readonly number[];
}

/** With no step named, a review begins at the first that lost something. */
export const reviewAddress = (run: Run, step?: number): string =>
  runAddress('practice', codeOf(run)) + (step ? `?lesson=${step}` : '?review');

/** The view at the start of a run, and after each of its steps. */
export function positionsOf<View>(game: Game, run: Run): View[] {
  let state = game.start(run.options, run.seed, run.level);
  const positions = [game.view(state) as View];
  for (const moves of stepsOf(game, run)) {
    ({ state } = game.step(state, moves));
    positions.push(game.view(state) as View);
  }
  return positions;
}

export async function openReview<View>(
  engine: Engine,
  solver: Solver<View>,
  session: Session,
  pacing?: Pacing,
): Promise<{ session: Session; review: Review<View> }> {
  // Playing the run through refuses one that goes on after its end.
  const { game, state } = await playThrough(engine, session.start, pacing);
  const run = solver.inTurns(session.start, positionsOf(game, session.start));
  const positions = positionsOf<View>(game, run);
  const costlySteps = await inSlices(solver.costlySteps(positions), pacing);
  // Where nothing was lost, the way is shown from where the run stands, or after a finish from the start.
  const fallback = game.outcome(state)?.winner === 0 ? 1 : run.steps + 1;
  const step = session.turn ?? costlySteps[0] ?? fallback;
  if (session.turn !== undefined && (step < 1 || step > run.steps))
    throw new BadInput(`This run has no turn ${step} to review.`);
  const comparison = await inSlices(solver.compare(positions, step), pacing);
  return {
    session: startingAs(session, { ...firstSteps(game, run, step - 1), help: 'practice' }),
    review: { ...comparison, run, last: positions.at(-1)!, step, costlySteps },
  };
}
