import type { GameEvent, Move, Outcome } from '../core/game';

export type Phase = 'ready' | 'countdown' | 'playing' | 'paused' | 'over';

/** One moment of a game: all that is needed to draw it. */
export interface Frame<View = unknown> {
  readonly view: View;
  /** The view one step earlier. */
  readonly previous: View;
  readonly phase: Phase;
  readonly score: number;
  /** What the step that led here added to the score. */
  readonly gained: number;
  readonly outcome: Outcome | null;
  readonly step: number;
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
  /** Which seats have said that they are ready, and the number that the countdown shows. */
  readonly ready: readonly boolean[];
  readonly count: number;
  readonly hinting: boolean;
}
