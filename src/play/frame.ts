import type { Cursor } from '../core/cursor';
import { type GameEvent, type Move, type Outcome, type Result, resultOf } from '../core/game';
import type { Options } from '../core/options';

export type Phase = 'ready' | 'countdown' | 'playing' | 'paused' | 'over';

/** How a run stands at one of its steps. */
export interface Moment<View = unknown> {
  readonly view: View;
  readonly step: number;
  readonly score: number;
  /** The par of the course, finished or not, in a game whose courses have an end. */
  readonly par: number | undefined;
  /** What would be kept of the run if it ended here. */
  readonly result: Result;
  readonly outcome: Outcome | null;
}

export const momentOf = ({ game, state, step }: Cursor): Moment => ({
  view: game.view(state),
  step,
  score: game.score(state),
  par: game.par?.(state),
  result: resultOf(game, state),
  outcome: game.outcome(state),
});

/** A moment of a game that is being played, with all that is needed to draw it. */
export interface Frame<View = unknown> extends Moment<View> {
  readonly options: Options;
  /** The view one step earlier. */
  readonly previous: View;
  readonly phase: Phase;
  /** What the step that led here added to the score. */
  readonly gained: number;
  /** Game time, which stands still in a pause. */
  readonly elapsedMs: number;
  /** Whether play has led here, as opposed to opening or seeking. Only then is there motion to show. */
  readonly moved: boolean;
  /** What happened in the step that led here. */
  readonly events: readonly GameEvent[];
  /** How long this step lasts while the game runs on by itself, and otherwise 0. */
  readonly stepMs: number;
  /** How much of the wait for the next step has passed, from 0 to 1. */
  readonly progress: number;

  /** How many seats people are playing. */
  readonly people: number;
  /** For each seat, whether its person has made enough moves to need no more telling how. */
  readonly hasLearned: readonly boolean[];
  /** For each seat, the move that waits for the next step. */
  readonly planned: readonly (Move | undefined)[];
  /** For each seat, whether its person has said that they are ready. */
  readonly ready: readonly boolean[];
  /** The number that the countdown shows. */
  readonly count: number;
  readonly hinting: boolean;
  /** The move that was last tried and refused, in a game that waits for each. */
  readonly refused: Move | undefined;
}
