import { BadInput } from './bad-input';
import type { Game, Moves } from './game';
import { type Run, stepsOf } from './run';

/** A run laid out so that any step of it can be reached quickly. */
export interface Timeline<State = unknown> {
  readonly moves: readonly Moves[];
  /** The state after every `CHECKPOINT_EVERY` steps. */
  readonly checkpoints: readonly State[];
  readonly last: State;
}

const CHECKPOINT_EVERY = 500;

/** Plays the run through, yielding at each checkpoint so that the caller can let the page breathe. */
export function* buildTimeline<State>(
  game: Game<State>,
  run: Run,
): Generator<void, Timeline<State>> {
  const moves: Moves[] = [];
  let last = game.start(run.options, run.seed);
  const checkpoints = [last];
  for (const move of stepsOf(game, run)) {
    if (game.outcome(last))
      throw new BadInput('This run was changed: its moves go on after the game has ended.');
    last = game.step(last, move).state;
    if (moves.push(move) % CHECKPOINT_EVERY === 0) {
      checkpoints.push(last);
      yield;
    }
  }
  return { moves, checkpoints, last };
}

export function stateAt<State>(
  game: Game<State>,
  { moves, checkpoints }: Timeline<State>,
  step: number,
): State {
  const index = Math.floor(step / CHECKPOINT_EVERY);
  return moves
    .slice(index * CHECKPOINT_EVERY, step)
    .reduce<State>((state, move) => game.step(state, move).state, checkpoints[index]!);
}
